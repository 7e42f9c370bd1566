"""How a page stands in a notebook."""


def framed(page: str, title: str, height: int) -> str:
    """In a frame of its own, so that its style and its script stay out of the notebook."""
    import html

    # An element round it lets the reader drag it taller.
    return (
        f'<div style="height:{height}px;resize:vertical;overflow:hidden;padding-bottom:12px">'
        f'<iframe title="{html.escape(title)}" sandbox="allow-scripts" '
        f'style="width:100%;height:100%;border:0" srcdoc="{html.escape(page)}"></iframe></div>'
    )

MODULUS = 1_000_000_007
THIRD = 333_333_336


# @rings
def diagonal_sum(n: int) -> int:
    m = n // 2 % MODULUS
    # @sum
    tripled = (16 * m**3 + 30 * m**2 + 26 * m + 3) % MODULUS
    # @divide
    return tripled * THIRD % MODULUS

// boj-1022
package main

import (
	"bufio"
	"fmt"
	"os"
)

func value(r, c int) int {
	if r >= c && r >= -c {
		return (2*r+1)*(2*r+1) - r + c
	} else if r >= c {
		return 4*c*c + 1 - c + r
	} else if r <= -c {
		return 4*r*r + 1 + r - c
	}
	return (2*c-1)*(2*c-1) + c - r
}

func main() {
	reader, writer := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer writer.Flush()
	var r1, c1, r2, c2, width int
	fmt.Fscan(reader, &r1, &c1, &r2, &c2)
	for r := r1; r <= r2; r++ {
		for c := c1; c <= c2; c++ {
			if w := len(fmt.Sprint(value(r, c))); w > width {
				width = w
			}
		}
	}
	for r := r1; r <= r2; r++ {
		for c := c1; c < c2; c++ {
			fmt.Fprintf(writer, "%*d ", width, value(r, c))
		}
		fmt.Fprintf(writer, "%*d\n", width, value(r, c2))
	}
}

// boj-15722 | crash | * | *
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println([]string{"0 0", "0 1"}[n])
}

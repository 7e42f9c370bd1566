// Reads a function's arguments, one a line, and writes its result as JSON.
package main

import (
	spiraleJSON "encoding/json"
	spiraleOS "os"
	spiraleReflect "reflect"
)

func main() {
	function := spiraleReflect.ValueOf(FUNCTION)
	lines := spiraleJSON.NewDecoder(spiraleOS.Stdin)
	var arguments []spiraleReflect.Value
	for nth := 0; nth < function.Type().NumIn(); nth++ {
		arguments = append(arguments, spiraleArgument(lines, function.Type().In(nth)))
	}
	result, err := spiraleJSON.Marshal(function.Call(arguments)[0].Interface())
	spiraleMust(err)
	spiraleMust(spiraleOS.WriteFile(spiraleOS.Getenv("SPIRALE_RESULT"), result, 0o600))
}

func spiraleArgument(lines *spiraleJSON.Decoder, kind spiraleReflect.Type) spiraleReflect.Value {
	if kind.Kind() != spiraleReflect.Ptr {
		value := spiraleReflect.New(kind)
		spiraleMust(lines.Decode(value.Interface()))
		return value.Elem()
	}
	var values []int
	spiraleMust(lines.Decode(&values))
	var head *ListNode
	for nth := len(values) - 1; nth >= 0; nth-- {
		head = &ListNode{Val: values[nth], Next: head}
	}
	return spiraleReflect.ValueOf(head)
}

func spiraleMust(err error) {
	if err != nil {
		panic(err)
	}
}

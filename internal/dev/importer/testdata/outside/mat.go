//go:build cgo

package main

import (
	"fmt"
	"os"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/vision"
)

// With cgo, it first uses the call that takes a Mat.
func init() {
	file := must(os.ReadFile(os.Args[1]))
	reader := must(vision.NewReader())
	defer reader.Close()
	mat := must(gocv.IMDecode(file, gocv.IMReadColor))
	defer mat.Close()
	expect(fmt.Sprint(must(reader.ReadMat(mat)).Sets()) == fmt.Sprint(must(reader.Read(file)).Sets()), "the same sets from bytes and a Mat")
}

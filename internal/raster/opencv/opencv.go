// Package opencv reaches the parts of OpenCV that GoCV does not: its settings,
// and calls whose C++ exceptions become errors. An exception that crosses GoCV
// ends the process, and recover cannot catch it.
//
// A build without cgo has only Available, Setup, Version, BuildInformation and Needed.
package opencv

import "fmt"

// Needed returns the error with which a build without OpenCV refuses something, such as "a camera".
func Needed(what string) error {
	return fmt.Errorf("%s needs OpenCV, which this portable build lacks: `setcv serve` uses a browser's camera instead", what)
}

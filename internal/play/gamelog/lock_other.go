//go:build !unix && !windows

package gamelog

import "os"

// lockedByOther is false where there are no other processes, as in a browser.
func lockedByOther(*os.File) bool { return false }

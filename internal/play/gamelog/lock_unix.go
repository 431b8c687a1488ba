//go:build unix

package gamelog

import (
	"errors"
	"os"
	"syscall"
)

// lockedByOther locks a file until it is closed, unless another process has. A file system without locks is no reason to refuse.
func lockedByOther(file *os.File) bool {
	return errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}

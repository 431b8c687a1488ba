package serve

import (
	"bytes"
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// tokenDays is the age at which a start replaces the token, so that last month's guests are shut out.
const tokenDays = 30

// secretFile returns where the user's settings keep one of a host's secrets.
func secretFile(host, suffix string) (string, error) {
	folder, err := os.UserConfigDir()
	return filepath.Join(folder, "setcv", "serve-"+strings.NewReplacer(":", "-", "%", "-").Replace(host)+suffix), err
}

// kept returns a secret from its file, so that a phone goes on after a restart. If the file
// holds no good one, fresh takes its place. If that cannot be stored, it comes with the error, and still serves.
func kept(path string, good func([]byte) bool, fresh []byte) ([]byte, error) {
	old, err := os.ReadFile(path)
	old = bytes.TrimSpace(bytes.TrimPrefix(old, []byte("\ufeff"))) // what an editor adds
	if err == nil && good(old) {
		return old, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return fresh, err
	}
	_ = os.Remove(path) // WriteFile would keep an old file's permissions
	return fresh, os.WriteFile(path, fresh, 0o600)
}

// tokenForm is that of rand.Text.
var tokenForm = regexp.MustCompile(`^[A-Z2-7]{26,}$`)

// keptToken returns a host's token, and its file. Each scheme has its own, since anyone on the network can read that of HTTP.
func keptToken(host, scheme string) (token, path string, err error) {
	fresh := rand.Text()
	if path, err = secretFile(host, "-"+scheme+".token"); err != nil {
		return fresh, "", err
	}
	good := func(old []byte) bool {
		info, err := os.Stat(path)
		return err == nil && time.Since(info.ModTime()) < tokenDays*24*time.Hour && tokenForm.Match(old)
	}
	secret, err := kept(path, good, []byte(fresh))
	return string(secret), path, err
}

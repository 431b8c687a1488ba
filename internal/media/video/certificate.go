package video

import (
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/media/files"
)

// errUntrusted is the refusal of a camera that may be an impostor. The user is told of it even in mid-game.
var errUntrusted = errors.New("it may not be your camera, so it was sent nothing")

// tlsConfig accepts a certificate that the system trusts. Most cameras sign their own, so it
// also trusts on first use, as SSH does: it pins the first certificate of each host and port.
func (s *stream) tlsConfig(address url.URL) *tls.Config {
	config := &tls.Config{
		ServerName:         address.Hostname(),
		InsecureSkipVerify: true, // VerifyConnection takes its place
		VerifyConnection:   func(state tls.ConnectionState) error { return s.verify(address, state.PeerCertificates) },
		MinVersion:         tls.VersionTLS10, // old cameras have nothing newer, nor newer ciphers
	}
	for _, suite := range slices.Concat(tls.CipherSuites(), tls.InsecureCipherSuites()) {
		if strings.Contains(suite.Name, "_AES_") || !suite.Insecure {
			config.CipherSuites = append(config.CipherSuites, suite.ID)
		}
	}
	return config
}

func (s *stream) verify(address url.URL, chain []*x509.Certificate) error {
	options := x509.VerifyOptions{DNSName: address.Hostname(), Intermediates: x509.NewCertPool()}
	for _, certificate := range chain[1:] {
		options.Intermediates.AddCert(certificate)
	}
	_, unverified := chain[0].Verify(options)
	fingerprint := fmt.Sprintf("SHA-256 %X", sha256.Sum256(chain[0].Raw))

	folder, _ := os.UserConfigDir() // without one, the pin cannot be saved
	path := filepath.Join(folder, "setcv", "cameras", url.QueryEscape(strings.ReplaceAll(hostAndPort(address), ":", "_")))
	saved, _ := os.ReadFile(path) // a camera that is new has none
	pinned := strings.TrimSpace(string(saved))
	if unsaved, ok := s.unsavedPins.Load(path); ok {
		pinned = unsaved.(string)
	}
	switch {
	case pinned == fingerprint:
		return nil
	case pinned != "" && unverified != nil:
		return fmt.Errorf("%w: the certificate of %s has changed to %s. If you reset or replaced the camera, accept it by deleting %s",
			errUntrusted, hostAndPort(address), fingerprint, path)
	}
	// A verified certificate is pinned too, so that an impostor's is never the first.
	if !filepath.IsAbs(path) || files.WriteAtomic(path, []byte(fingerprint+"\n")) != nil {
		s.unsavedPins.Store(path, fingerprint)
		s.warn(fmt.Errorf("cannot write %s, so the certificate of %s is remembered for this run only", path, hostAndPort(address)))
	} else if unverified != nil {
		s.warn(fmt.Errorf("%s is new: from now on only its present certificate is trusted, %s", hostAndPort(address), fingerprint))
	}
	return nil
}

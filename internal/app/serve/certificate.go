package serve

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// certificateLife is under the 398 days beyond which Safari refuses one.
	certificateLife = 365 * 24 * time.Hour
	// clockSlack allows for a phone whose clock is behind.
	clockSlack = 24 * time.Hour
)

// keptCertificate returns the certificate for a host that the user's settings hold, so
// that a phone which has accepted it once goes on doing so. If there is none
// that is good for another day, it makes one. If that cannot be stored, it
// comes with the error, and still serves.
func keptCertificate(host netip.Addr) (tls.Certificate, error) {
	folder, homeless := os.UserConfigDir()
	path := filepath.Join(folder, "setcv", "serve-"+strings.NewReplacer(":", "-", "%", "-").Replace(host.String())+".pem")
	old, err := tls.LoadX509KeyPair(path, path)
	if homeless == nil && err == nil && time.Until(old.Leaf.NotAfter) > clockSlack && old.Leaf.VerifyHostname(host.WithZone("").String()) == nil {
		return old, nil
	}
	pair, err := newCertificate(host)
	if err = errors.Join(err, homeless); err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err == nil {
		_ = os.Remove(path) // WriteFile would keep an old file's permissions
		err = os.WriteFile(path, pair, 0o600)
	}
	certificate, invalid := tls.X509KeyPair(pair, pair)
	return certificate, errors.Join(err, invalid)
}

// newCertificate signs its own certificate for a host, and returns it and its key as PEM.
func newCertificate(host netip.Addr) ([]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject:     pkix.Name{CommonName: "setcv serve"},
		NotBefore:   time.Now().Add(-clockSlack),
		NotAfter:    time.Now().Add(certificateLife),
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		DNSNames:    []string{"localhost"},
		IPAddresses: []net.IP{host.AsSlice()},
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, &key.PublicKey, key)
	if err != nil {
		return nil, err
	}
	secret, err := x509.MarshalPKCS8PrivateKey(key)
	return append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: secret})...), err
}

func fingerprint(c tls.Certificate) string {
	return fmt.Sprintf("% X", sha256.Sum256(c.Certificate[0]))
}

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
	"time"
)

const (
	// certificateLife is under the 398 days beyond which Safari refuses one.
	certificateLife = 365 * 24 * time.Hour
	// clockSlack allows for a phone whose clock is behind.
	clockSlack = 24 * time.Hour
)

// keptCertificate returns a host's certificate: the last run's, if that is good for another day.
// One that cannot be stored comes with the error, and still serves.
func keptCertificate(host netip.Addr) (tls.Certificate, error) {
	good := func(pair []byte, _ time.Duration) bool {
		old, err := tls.X509KeyPair(pair, pair)
		return err == nil && time.Until(old.Leaf.NotAfter) > clockSlack && old.Leaf.VerifyHostname(host.WithZone("").String()) == nil
	}
	fresh, err := newCertificate(host)
	if err != nil {
		return tls.Certificate{}, err
	}
	pair, _, unkept := kept(host.String(), ".pem", fresh, good)
	certificate, err := tls.X509KeyPair(pair, pair)
	return certificate, errors.Join(unkept, err)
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

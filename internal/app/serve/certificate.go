package serve

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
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

// newCertificate signs its own certificate for a host. The key stays in memory.
func newCertificate(host netip.Addr) (tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return tls.Certificate{}, err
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
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key}, err
}

func fingerprint(c tls.Certificate) string {
	return fmt.Sprintf("% X", sha256.Sum256(c.Certificate[0]))
}

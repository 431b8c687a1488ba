package video

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/icholy/digest"

	"github.com/setcv/setcv/internal/dev/videotest"
)

// selfSigned is the TLS of a camera that signs its own certificate, and may get another.
type selfSigned struct {
	certificate atomic.Pointer[tls.Certificate]
}

func (s *selfSigned) renew(t *testing.T) {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	s.certificate.Store(&tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key})
}

func (s *selfSigned) config(t *testing.T) *tls.Config {
	s.renew(t)
	return &tls.Config{GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) {
		return &tls.Config{Certificates: []tls.Certificate{*s.certificate.Load()}}, nil
	}}
}

func (s *selfSigned) serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewUnstartedServer(handler)
	server.TLS = s.config(t)
	server.Config.ErrorLog = log.New(io.Discard, "", 0) // refusals are expected
	server.StartTLS()
	t.Cleanup(server.Close)
	return server
}

// askingBasic lets any password through to a handler, and counts them.
func askingBasic(passwords *atomic.Int64, handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if _, _, given := r.BasicAuth(); given {
			passwords.Add(1)
			handler(w, r)
			return
		}
		w.Header().Set("WWW-Authenticate", `Basic realm="camera"`)
		w.WriteHeader(http.StatusUnauthorized)
	}
}

// checkPinning watches a camera, changes its certificate in mid-game, and accepts the new one as the warning says.
func checkPinning(t *testing.T, address string, certificate *selfSigned, passwords *atomic.Int64, hangUp func()) {
	t.Helper()
	var told warnings
	live, err := OpenLive(t.Context(), Source{Kind: KindStream, Address: address}, told.add)
	if err != nil || !strings.Contains(told.String(), "is new") {
		t.Fatalf("at first use: %v, and the user is told %q", err, &told)
	}
	defer live.Close()
	certificate.renew(t)
	before := passwords.Load()
	hangUp()
	advice := regexp.MustCompile(`has changed.* deleting (.*)`)
	videotest.Eventually(t, "the refusal", func() bool { return advice.MatchString(told.String()) })
	checkRefusal(t, address, "has changed")
	if passwords.Load() != before {
		t.Error("the password went to the new certificate")
	}
	if err := os.Remove(advice.FindStringSubmatch(told.String())[1]); err != nil {
		t.Fatal(err)
	}
	videotest.Eventually(t, "the camera once it is accepted", func() bool { return passwords.Load() > before && !live.Lost() })
}

func TestACertificateIsPinnedAtFirstUse(t *testing.T) {
	newUser(t)
	var certificate selfSigned
	var passwords atomic.Int64
	server := certificate.serve(t, askingBasic(&passwords, multipartHandler(t, multipartType, usualPart)))
	checkPinning(t, withLogin(server.URL, "ana:secret"), &certificate, &passwords, server.CloseClientConnections)
}

func TestAPinThatCannotBeSavedHoldsForTheRun(t *testing.T) {
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, "")
	}
	var certificate selfSigned
	var told warnings
	server := certificate.serve(t, multipartHandler(t, multipartType, usualPart))
	live, err := OpenLive(t.Context(), Source{Kind: KindStream, Address: server.URL}, told.add)
	if err != nil || !strings.Contains(told.String(), "this run only") {
		t.Fatalf("%v, and the user is told %q", err, &told)
	}
	defer live.Close()
	certificate.renew(t)
	server.CloseClientConnections()
	videotest.Eventually(t, "the refusal", func() bool { return strings.Contains(told.String(), "has changed") })
}

func TestThePasswordGoesOnlyToTheAddressThatWasTyped(t *testing.T) {
	newUser(t)
	var passwords atomic.Int64
	otherPort := serve(t, askingBasic(&passwords, multipartHandler(t, multipartType, usualPart)))
	redirect := http.RedirectHandler(otherPort, http.StatusFound).ServeHTTP
	for _, address := range []string{
		serve(t, redirect), new(selfSigned).serve(t, redirect).URL, serve(t, homePage(t, `<img src="`+otherPort+`/video">`, "", nil)),
	} {
		checkRefusal(t, withLogin(address, "ana:secret"), "it leads to "+otherPort)
	}
	if passwords.Load() > 0 {
		t.Error("the password went to another port")
	}
}

func TestACameraThatAskedForDigestNeverGetsThePasswordInTheClear(t *testing.T) {
	t.Parallel()
	var passwords atomic.Int64
	var swapped atomic.Bool
	usual := multipartHandler(t, multipartType, usualPart)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case swapped.Load():
			askingBasic(&passwords, usual)(w, r)
		case r.Header.Get("Authorization") == "":
			w.Header().Set("WWW-Authenticate", (&digest.Challenge{Realm: "camera", Nonce: "1"}).String())
			w.WriteHeader(http.StatusUnauthorized)
		default:
			usual(w, r)
		}
	}))
	t.Cleanup(server.Close)
	var told warnings
	live, err := OpenLive(t.Context(), Source{Kind: KindStream, Address: withLogin(server.URL, "ana:secret")}, told.add)
	if err != nil {
		t.Fatal(err)
	}
	defer live.Close()
	swapped.Store(true)
	server.CloseClientConnections()
	videotest.Eventually(t, "the refusal", func() bool { return strings.Contains(told.String(), "in the clear") })
	if passwords.Load() > 0 {
		t.Error("the password was sent in the clear")
	}
}

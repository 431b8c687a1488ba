package serve

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/app/page"
)

func protect(h http.Header) {
	h.Set("Content-Security-Policy", page.Policy()+"; frame-ancestors 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
}

// admit refuses what another site makes a browser send, and strangers on the network.
func (s *Server) admit(w http.ResponseWriter, r *http.Request) error {
	// A site that points its own name at 127.0.0.1 passes the check of Origin, but not this one.
	if s.token == "" && !namesLoopback(r.Host) {
		return api.Refuse(http.StatusForbidden, "the Host header must name this machine's loopback, such as localhost")
	}
	if origin := r.Header.Get("Origin"); origin != "" && !strings.EqualFold(origin, ownOrigin(r)) {
		return api.Refuse(http.StatusForbidden, "the Origin header names another site")
	}
	if s.token != "" && !s.checkToken(w, r) {
		w.Header().Set("WWW-Authenticate", "Bearer")
		return api.Refuse(http.StatusUnauthorized, "the token is missing or wrong: scan the QR code in the terminal again")
	}
	return nil
}

func namesLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}

func ownOrigin(r *http.Request) string {
	if r.TLS != nil {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// checkToken looks for the token in the address, the Authorization header and
// the cookie. One in the address sets the cookie, for the page's own requests.
func (s *Server) checkToken(w http.ResponseWriter, r *http.Request) bool {
	right := func(token string) bool { return subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) == 1 }
	// Cookies do not tell ports apart, so two servers on one machine need two
	// names. A Secure cookie cannot be replaced over HTTP, so the schemes do too.
	_, port, _ := net.SplitHostPort(r.Host)
	scheme, _, _ := strings.Cut(ownOrigin(r), ":")
	name := "setcv-" + scheme + "-" + port
	if right(r.URL.Query().Get("token")) {
		http.SetCookie(w, &http.Cookie{
			Name: name, Value: s.token, Path: "/", HttpOnly: true, Secure: r.TLS != nil, SameSite: http.SameSiteLaxMode,
		})
		return true
	}
	if cookie, err := r.Cookie(name); err == nil && right(cookie.Value) {
		return true
	}
	bearer, found := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	return found && right(bearer)
}

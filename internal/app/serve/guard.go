package serve

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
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

// admit refuses what another site makes a browser send, and strangers on the
// network. It returns the rooms whose games a guest may follow, or none for a host.
//
// It does not use http.CrossOriginProtection, which lets any GET through.
func (s *Server) admit(w http.ResponseWriter, r *http.Request) (guestOf []string, err error) {
	origin := r.Header.Get("Origin")
	switch {
	case s.token == "" && !namesLoopback(r.Host): // a site that points its own name at 127.0.0.1 would pass the next check
		return nil, api.Refuse(http.StatusForbidden, "the Host header must name this machine's loopback, such as localhost")
	case origin != "" && !strings.EqualFold(origin, schemeOf(r)+"://"+r.Host):
		return nil, api.Refuse(http.StatusForbidden, "the Origin header names another site")
	case s.token == "":
		return nil, nil
	}
	for i, token := range tokensOf(r) {
		room, valid := s.verify(token)
		if !valid {
			continue
		}
		if i == 0 { // one in the address sets a cookie, for the page's own requests
			http.SetCookie(w, &http.Cookie{
				Name: cookiePrefix(r) + room, Value: token, Path: "/", HttpOnly: true, Secure: r.TLS != nil, SameSite: http.SameSiteLaxMode,
			})
		}
		if room == "" {
			return nil, nil
		}
		guestOf = append(guestOf, room)
	}
	if guestOf == nil {
		w.Header().Set("WWW-Authenticate", "Bearer")
		return nil, api.Refuse(http.StatusUnauthorized, "the token is missing or wrong: scan the QR code again")
	}
	return guestOf, nil
}

func namesLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}

func schemeOf(r *http.Request) string {
	if r.TLS != nil {
		return "https"
	}
	return "http"
}

// cookiePrefix begins the names of this server's cookies. Cookies do not tell ports apart, so two servers
// on one machine need two names. A Secure cookie cannot be replaced over HTTP, so the schemes do too.
func cookiePrefix(r *http.Request) string {
	_, port, _ := net.SplitHostPort(r.Host)
	return "setcv-" + schemeOf(r) + "-" + port + "-"
}

// tokensOf returns what may be a token: that in the address first, then that in the Authorization header, and the cookies.
func tokensOf(r *http.Request) []string {
	tokens := []string{r.URL.Query().Get("token"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")}
	for _, cookie := range r.Cookies() {
		tokens = append(tokens, cookie.Value)
	}
	return tokens
}

// verify reports whether a token is the host's or a guest's. For a guest's it returns the room.
func (s *Server) verify(token string) (room string, valid bool) {
	room, _, isGuests := strings.Cut(token, ".")
	if isGuests {
		return room, room != "" && hmac.Equal([]byte(token), []byte(guestToken(s.token, room)))
	}
	return "", hmac.Equal([]byte(token), []byte(s.token))
}

// guestToken signs a room's name with the host's token. So it needs no storing, and holds for as long as that does.
func guestToken(hostToken, room string) string {
	const signatureBytes = 16
	mac := hmac.New(sha256.New, []byte(hostToken))
	mac.Write([]byte(room))
	return room + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:signatureBytes])
}

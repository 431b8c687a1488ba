package serve

import (
	"net/http"
	"strings"
	"testing"
)

var everyRoute = []string{
	"GET /", "GET /main.js", "GET /nothing", "POST /api/solve", "POST /api/preview", "POST /api/tables", "POST /api/live",
	"GET /api/tables/x", "DELETE /api/tables/x", "POST /api/tables/x/fixes", "POST /api/tables/x/check", "POST /api/tables/x/frames",
	"POST /api/aim", "POST /api/games", "POST /api/logs", "POST /api/report", "POST /api/tables/x/moves", "POST /api/tables/x/undo",
	"GET /api/tables/x/picture", "GET /api/tables/x/last-card", "GET /api/tables", "POST /api/tables/x/study", "GET /api/tables/x/camera",
}

// The foreign names here are only the values of headers. Every request goes to the test's own server.
func TestOnLoopbackAnotherSiteIsRefused(t *testing.T) {
	s := start(t)
	for _, route := range everyRoute {
		for _, host := range []string{"other.example", "localhost.other.example", "127.0.0.1.other.example:80"} {
			wantError(t, s.do(route, nil, "Host", host, "Origin", "http://"+host), 403, "Host")
		}
		for _, origin := range []string{"http://other.example", "null", "http://127.0.0.1:1"} {
			wantError(t, s.do(route, nil, "Origin", origin), 403, "Origin")
		}
	}
	for _, host := range []string{"localhost:8181", "127.0.0.1", "[::1]:8181"} {
		got := s.do("GET /", nil, "Host", host, "Origin", "http://"+host)
		if got.status != http.StatusOK || !strings.HasPrefix(got.header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: %d, %v", host, got.status, got.header)
		}
	}
}

func withToken(s *Server) { s.token = "SECRET" }

func TestWithATokenEveryRouteNeedsIt(t *testing.T) {
	s := start(t, withToken)
	for _, route := range everyRoute {
		wantError(t, s.do(route, nil), 401, "token")
		wantError(t, s.do(route+"?token=SECRE", nil, "Authorization", "Bearer SECRETS"), 401, "token")
	}
	cookie, flags, _ := strings.Cut(s.do("GET /?token=SECRET", nil).header.Get("Set-Cookie"), ";")
	if !strings.Contains(flags, "HttpOnly") {
		t.Errorf("the cookie has %q", flags)
	}
	for _, header := range [][]string{{"Cookie", cookie}, {"Authorization", "Bearer SECRET"}} {
		if got := s.do("GET /main.js", nil, header...); got.status != http.StatusOK {
			t.Errorf("%v: %s", header, got.body)
		}
	}
	wantError(t, s.do("POST /api/live", nil, "Cookie", cookie, "Origin", "http://other.example"), 403, "Origin")
}

func TestAGuestsTokenOpensThePageAndOneGame(t *testing.T) {
	s := start(t, withToken)
	id, other := s.do("POST /api/games?player=Ana&token=SECRET", nil).ID, s.do("POST /api/games?player=Bo&token=SECRET", nil).ID
	token := guestToken("SECRET", id)
	cookie, _, _ := strings.Cut(s.do("GET /?token="+token, nil).header.Get("Set-Cookie"), ";")
	for route, want := range map[string]int{"GET /main.js": 200, "GET /api/tables/" + id: 200, "GET /api/tables/" + other: 403, "GET /api/tables": 403} {
		if got := s.do(route, nil, "Cookie", cookie); got.status != want {
			t.Errorf("%s: %d", route, got.status)
		}
	}
	for _, wrong := range []string{strings.Replace(token, id, other, 1), guestToken("OLD", id), guestToken("SECRET", ""), id + "."} {
		wantError(t, s.do("GET /api/tables/"+other+"?token="+wrong, nil), 401, "token")
	}
	hosts, _, _ := strings.Cut(s.do("GET /?token=SECRET", nil).header.Get("Set-Cookie"), ";")
	if got := s.do("GET /api/tables/"+other+"?token="+token, nil, "Cookie", cookie+"; "+hosts); got.status != http.StatusOK {
		t.Errorf("a host who has scanned a guests' code gets %d", got.status)
	}
}

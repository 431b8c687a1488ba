package watch

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/media/video"
)

// served runs a game on all of this machine's addresses until stop is called, and returns the host's address.
func served(t *testing.T, path, log string) (host *url.URL, stop func()) {
	opened, ended := make(chan string, 1), make(chan error, 1)
	ctx, quit := context.WithCancel(t.Context())
	go func() {
		ended <- Run(ctx, reader, Options{
			Source: video.Source{Kind: video.KindFile, Address: path}, Players: []string{"Ana", "Bo"}, Log: log,
			Window: true, Network: serve.Network{Addr: "0.0.0.0:0", TLS: new(false)}, Out: io.Discard, Notes: io.Discard,
			Warn: func(err error) { t.Error(err) }, Browse: func(address string) error { opened <- address; return nil },
		})
	}()
	select {
	case address := <-opened:
		return parse(t, address), func() {
			quit()
			if err := <-ended; err != nil {
				t.Error(err)
			}
		}
	case err := <-ended:
		quit()
		t.Fatal(err)
		return nil, nil
	}
}

func parse(t *testing.T, address string) *url.URL {
	parsed, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// askAbout sends a request about the game that a screen's address names, with its token, to a port on loopback.
func askAbout(t *testing.T, screen *url.URL, port, method, route, body string) (status int, view struct {
	Invitation api.Invitation
	Game       struct{ Players []struct{ Score int } }
},
) {
	_, id, _ := strings.Cut(screen.Fragment, "/")
	request, err := http.NewRequestWithContext(t.Context(), method, "http://127.0.0.1:"+port+"/api/tables/"+id+route+"?"+screen.RawQuery, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	_ = json.NewDecoder(response.Body).Decode(&view) // a picture is none
	return response.StatusCode, view
}

func TestOnEveryAddressTheHostStaysOnLoopbackAndAGuestsCodeOutlastsARestart(t *testing.T) {
	path, log := opening().Write(t), filepath.Join(t.TempDir(), "game.jsonl")
	host, stop := served(t, path, log)
	const point = `{"do":"adjust","player":1,"points":1}`
	_, view := askAbout(t, host, host.Port(), "POST", "/moves", point)
	guest := parse(t, view.Invitation.URL)
	if host.Hostname() != "127.0.0.1" || guest.Hostname() == "0.0.0.0" || len(view.Invitation.Code) == 0 {
		t.Errorf("the host goes to %v, and guests to %v", host, guest)
	}
	stranger := &url.URL{Fragment: guest.Fragment}
	for _, c := range []struct {
		who                 *url.URL
		method, route, body string
		want                int
	}{{guest, "GET", "", "", 200}, {guest, "GET", "/camera", "", 403}, {guest, "POST", "/moves", point, 403}, {stranger, "GET", "", "", 401}} {
		if got, _ := askAbout(t, c.who, guest.Port(), c.method, c.route, c.body); got != c.want {
			t.Errorf("%s %s as %v: %d, want %d", c.method, c.route, c.who, got, c.want)
		}
	}
	stop()

	host, stop = served(t, path, log)
	defer stop()
	_, view = askAbout(t, host, host.Port(), "GET", "", "")
	if status, seen := askAbout(t, guest, parse(t, view.Invitation.URL).Port(), "GET", "", ""); status != 200 || seen.Game.Players[1].Score != 1 {
		t.Errorf("after a restart the old code gives %d and %+v", status, seen.Game)
	}
}

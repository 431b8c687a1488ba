package video

import (
	"fmt"
	"image"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/icholy/digest"
)

var streamSizes = []image.Point{small, {320, 180}, {180, 320}}

// multipartHandler sends frames of each of streamSizes in turn, each wrapped by a format for its length and bytes.
func multipartHandler(t *testing.T, contentType, part string) http.HandlerFunc {
	var frames [][]byte
	for _, size := range streamSizes {
		frames = append(frames, jpegOf(t, corner(size)))
	}
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header()["Content-Type"] = []string{contentType}
		for n := 0; pause(r.Context(), 30*time.Millisecond); n++ {
			frame := frames[n%len(frames)]
			_, _ = fmt.Fprintf(w, part, len(frame), frame) // the viewer's leaving ends the loop
			w.(http.Flusher).Flush()
		}
	}
}

const (
	multipartType = "multipart/x-mixed-replace;boundary=frame"
	usualPart     = "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%s\r\n"
)

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// homePage serves a page at the root, and a stream at a path.
func homePage(t *testing.T, page, path string, stream http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.RequestURI() {
		case "/":
			_, _ = fmt.Fprint(w, "<html>", page)
		case path:
			stream(w, r)
		case "/restart":
			t.Error("a link that is no stream was followed")
		default:
			http.NotFound(w, r)
		}
	}
}

func withLogin(address, login string) string {
	return strings.Replace(address, "://", "://"+login+"@", 1)
}

func TestStreamsAsCamerasReallySendThem(t *testing.T) {
	t.Parallel()
	usual := multipartHandler(t, multipartType, usualPart)
	for name, handler := range map[string]http.HandlerFunc{
		"usual":             usual,
		"no first boundary": multipartHandler(t, multipartType, "Content-Length: %d\r\n\r\n%s\r\n--frame\r\n"),
		"another boundary":  multipartHandler(t, multipartType, "--other\n\n%[2]s"),
		"a wrong length":    multipartHandler(t, multipartType, "--frame\r\nContent-Length: 1%d\r\n\r\n%s\r\n"),
		"empty parts":       multipartHandler(t, multipartType, "--frame\r\nContent-Length: 0\r\n\r\n\r\n"+usualPart),
		"no type at all":    multipartHandler(t, "", usualPart),
		"bare JPEGs":        multipartHandler(t, "video/x-motion-jpeg", "%[2]s"),
		"a slow start": func(w http.ResponseWriter, r *http.Request) {
			time.Sleep(LostAfter + time.Second)
			usual(w, r)
		},
		"a home page":      homePage(t, `<a href="/restart">x</a><img src="logo.png"><IMG SRC='cam/1?a=1&amp;b=2'>`, "/cam/1?a=1&b=2", usual),
		"a page of script": homePage(t, `<script src="app.js"></script>`, "/?action=stream", usual),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			awaitSizes(t, watch(t, serve(t, handler)), streamSizes...)
		})
	}
}

func TestAHomePageLeadsToNoOtherHost(t *testing.T) {
	home, _ := url.Parse("http://phone.test:8080/app/")
	var got []string
	for _, link := range streamLinks(home, `<img src="http://other.test/video"><img src="//phone.test:8081/s"><img src="data:,">
		<a href="/startvideo"></a><a href="video.mjpg"></a><a href="/video"></a><script>url = host + ':81'</script>`) {
		got = append(got, strings.TrimPrefix(link.String(), "http://phone.test:"))
	}
	want := []string{"8080/app/video.mjpg", "8080/video", "81/stream", "8081/s", "8080/?action=stream", "8080/stream", "8080/stream.mjpg"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARedirectTakesTheSearchToNoOtherHost(t *testing.T) {
	other := strings.Replace(serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/sign-in" {
			t.Errorf("another host was asked for %s", r.URL)
		}
		_, _ = fmt.Fprint(w, `<html><img src="/video">`)
	}), "127.0.0.1", "localhost", 1)
	checkRefusal(t, serve(t, http.RedirectHandler(other+"/sign-in", http.StatusFound).ServeHTTP), "web page")
	checkRefusal(t, serve(t, homePage(t, "", "/video", http.RedirectHandler(other+"/video", http.StatusFound).ServeHTTP)), "web page")
}

func TestAHomePagesStreamMayAskForAPassword(t *testing.T) {
	address := serve(t, homePage(t, "", "/video", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }))
	checkRefusal(t, address, "asks for a password")
	checkRefusal(t, withLogin(address, "ana:secret"), "refuses the user name or the password")
}

func TestASinglePictureIsFetchedAgain(t *testing.T) {
	t.Parallel()
	picture := jpegOf(t, corner(small))
	live := watch(t, serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(picture) }))
	for range 2 {
		awaitSizes(t, live, small)
	}
}

func TestAPasswordIsGivenAsTheCameraAsks(t *testing.T) {
	usual := multipartHandler(t, multipartType, usualPart)
	challenge := &digest.Challenge{Realm: "camera", Nonce: "1"}
	for asks, accepts := range map[string]func(*http.Request) bool{
		`Basic realm="camera"`: func(r *http.Request) bool { _, password, _ := r.BasicAuth(); return password == "se#cret" },
		challenge.String(): func(r *http.Request) bool {
			if _, _, inTheClear := r.BasicAuth(); inTheClear {
				t.Error("the password was sent in the clear")
			}
			want, err := digest.Digest(challenge, digest.Options{Method: r.Method, URI: r.RequestURI, Username: "ana", Password: "se#cret"})
			return err == nil && r.Header.Get("Authorization") == want.String()
		},
	} {
		address := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if accepts(r) {
				usual(w, r)
				return
			}
			w.Header().Set("WWW-Authenticate", asks)
			w.WriteHeader(http.StatusUnauthorized)
		})
		awaitSizes(t, watch(t, withLogin(address, "ana:se%23cret")), small)
		checkRefusal(t, address, "asks for a password")
		checkRefusal(t, withLogin(address, "ana:secret"), "refuses the user name or the password")
	}
}

func TestEachRefusalIsNamed(t *testing.T) {
	for code, want := range map[int]string{403: "forbids", 404: "404", 418: "418", 503: "busy"} {
		checkRefusal(t, serve(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) })+"/?token=secret", want)
	}
	page := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "<html>Hello") })
	checkRefusal(t, page, "web page")
	checkRefusal(t, strings.Replace(page, "http", "https", 1), "http://")
	checkRefusal(t, "http://ana:secret@"+closedPort(t), "connection was refused")
	if err := connectionError(&url.Error{Err: &net.DNSError{}}); !strings.Contains(err.Error(), "no host") {
		t.Errorf("an unknown host: %v", err)
	}
}

// closedPort returns a host and port that refuse connections: the near end of one, which nobody else can take meanwhile.
func closedPort(t *testing.T) string {
	t.Helper()
	connection, err := net.Dial("tcp", strings.TrimPrefix(serve(t, http.NotFound), "http://"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { connection.Close() })
	return connection.LocalAddr().String()
}

func checkRefusal(t *testing.T, address, want string) {
	t.Helper()
	_, err := OpenLive(t.Context(), Source{Kind: KindStream, Address: address}, ignore)
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
		t.Errorf("%s: got %v, want %q", address, err, want)
	}
}

package serve

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// The table of these tests has three sets, and cards 1, 2 and 3 are not one.
var (
	faces, undealt = render.Shuffled(9)[:12], render.Shuffled(9)[12:]
	tableJPEG      = sync.OnceValue(func() []byte { return photoOf(render.Table(1, faces, 1280, 960)) })
	theReader      = sync.OnceValues(vision.NewReader)
)

func photoOf(scene render.Scene) []byte {
	picture, _ := scene.Draw()
	return render.JPEG(picture, 90)
}

func setsOf(faces []solver.Card) [][3]int {
	sets := solver.Sets(faces)
	for i, set := range sets {
		sets[i] = [3]int{set[0] + 1, set[1] + 1, set[2] + 1}
	}
	return sets
}

// running is a server on a port of loopback.
type running struct {
	*Server
	t    testing.TB
	url  string // without a trailing slash
	stop func() error
}

func start(t testing.TB, changes ...func(*Server)) *running {
	t.Helper()
	reader, err := theReader()
	if err != nil {
		t.Fatal(err)
	}
	listener, err := Network{Addr: ":0"}.Listen()
	if err != nil {
		t.Fatal(err)
	}
	s := New(api.New(reader, api.Options{}), "")
	for _, change := range changes {
		change(s)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- s.Serve(ctx, listener) }()
	stop := sync.OnceValue(func() error { cancel(); return <-done })
	t.Cleanup(func() {
		if err := stop(); err != nil {
			t.Error(err)
		}
	})
	return &running{s, t, strings.TrimSuffix(listener.URL(""), "/"), stop}
}

// reply is an answer, with the fields of every route that the tests look at.
type reply struct {
	status int
	header http.Header
	body   string

	schema.Verdict
	ID, Error, Marks string
	Legend           []struct{ Letter string }
}

// do sends a request such as "GET /", with headers as names and values in turn.
func (r *running) do(route string, body io.Reader, headers ...string) reply {
	r.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(r.t.Context(), method, r.url+path, body)
	if err != nil {
		r.t.Fatal(err)
	}
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host, request.Close = request.Header.Get("Host"), true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.t.Errorf("%s: %v", route, err)
		return reply{}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	got := reply{status: response.StatusCode, header: response.Header, body: string(text)}
	if err == nil && response.Header.Get("Content-Type") == "application/json" {
		err = json.Unmarshal(text, &got)
	}
	if err != nil {
		r.t.Errorf("%s: %v", route, err)
	}
	return got
}

func table() io.Reader { return bytes.NewReader(tableJPEG()) }

func wantError(t *testing.T, got reply, status int, cause string) {
	t.Helper()
	if got.status != status || !strings.Contains(got.Error, cause) {
		t.Errorf("got %d %.200s, want %d and %q", got.status, got.body, status, cause)
	}
}

func form(t *testing.T, name string, file []byte) (body io.Reader, header, value string) {
	t.Helper()
	var buffer bytes.Buffer
	w := multipart.NewWriter(&buffer)
	_ = w.WriteField("note", "before the file") // a buffer cannot fail
	part, _ := w.CreateFormFile("photo", name)
	_, _ = part.Write(file)
	_ = w.Close()
	return &buffer, "Content-Type", w.FormDataContentType()
}

func TestSolveTakesARawBodyOrAForm(t *testing.T) {
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	s := start(t)
	body, header, value := form(t, "<b>стол.jpg", tableJPEG())
	for name, got := range map[string]reply{
		"-":           s.do("POST /api/solve", table(), "Content-Type", "application/x-www-form-urlencoded"), // as curl sends it
		"<b>стол.jpg": s.do("POST /api/solve", body, header, value),
	} {
		if got.status != http.StatusOK || got.Image != name || !got.Certain || !slices.Equal(got.Sets, setsOf(faces)) {
			t.Errorf("%s: %d %s", name, got.status, got.body)
		}
	}
	got := s.do("POST /api/solve?reveal=count&fix=1%3Dnone", table())
	if got.Sets != nil || got.SetCount == nil || len(got.Cards) != 11 {
		t.Errorf("got %s", got.body)
	}
	if left, err := os.ReadDir(scratch); err != nil || len(left) > 0 {
		t.Errorf("on disk: %v, %v", left, err)
	}
}

func TestErrorsAreJSONThatNamesTheCause(t *testing.T) {
	s, jpeg := start(t), string(tableJPEG())
	size := strings.Index(jpeg, "\xff\xc0") + 5
	for _, c := range []struct {
		route, body string
		status      int
		cause       string
	}{
		{"POST /api/solve", "", 400, "empty"},
		{"POST /api/solve", strings.Repeat("junk ", 2e6), 415, "not a picture"},
		{"POST /api/solve", jpeg[:len(jpeg)/2], 400, "truncated"},
		{"POST /api/solve", jpeg[:size] + "\xea\x60\xea\x60" + jpeg[size+4:], 413, "60000 x 60000"},
		{"POST /api/solve?reveal=most", jpeg, 400, "reveal"},
		{"POST /api/solve?fix=99%3Dnone", jpeg, 400, "no card 99"},
		{"POST /api/tables", "junk", 415, "not a picture"},
		{"POST /api/preview", "junk", 415, "not a picture"},
		{"GET /api/solve", "", 405, "POST"},
		{"GET /api/tables/unknown", "", 404, "no longer kept"},
		{"GET /nothing", "", 404, "no such route"},
	} {
		wantError(t, s.do(c.route, strings.NewReader(c.body)), c.status, c.cause)
	}
	wantError(t, s.do("POST /api/solve", strings.NewReader("--x--\r\n"), "Content-Type", "multipart/form-data; boundary=x"), 400, "no file")
	wantError(t, s.do("POST /api/solve", table(), "Content-Type", "multipart/form-data"), 400, "form cannot be read")
	whole, header, value := form(t, "table.jpg", tableJPEG())
	wantError(t, s.do("POST /api/solve", io.LimitReader(whole, 5000), header, value), 400, "form cannot be read")
	body, header, value := form(t, "notes.txt", []byte("junk"))
	if got := s.do("POST /api/solve", body, header, value); got.Image != "notes.txt" {
		t.Errorf("the error does not name the file: %s", got.body)
	}
}

func TestAKeptTableTakesHintsCallsAndFixes(t *testing.T) {
	s, set := start(t), setsOf(faces)[0]
	kept := s.do("POST /api/tables", table())
	if kept.status != http.StatusCreated || kept.Sets != nil || kept.SetCount != nil || strings.Contains(kept.Marks, "polyline") {
		t.Fatalf("a new table gives sets away: %s", kept.body)
	}
	at := kept.header.Get("Location")
	all, alone := s.do("GET "+at+"?reveal=all", nil), s.do("GET "+at+"?reveal=all&set=B", nil)
	if len(all.Legend) != 3 || !strings.Contains(all.Marks, ">A<") || strings.Contains(alone.Marks, ">A<") || !strings.Contains(alone.Marks, ">B<") {
		t.Errorf("the legend is %v, or set B is not drawn alone", all.Legend)
	}
	call := fmt.Sprintf(`{"cards":[%d,%d,%d]}`, set[0], set[1], set[2])
	check := func(call string) reply { return s.do("POST "+at+"/check", strings.NewReader(call)) }
	fix := func(fix string) reply { return s.do("POST "+at+"/fixes", strings.NewReader(`{"fix":"`+fix+`"}`)) }
	if got := check(call); got.Verdict.Verdict != "stands" {
		t.Errorf("got %s", got.body)
	}
	wantError(t, fix("1=blue"), 400, `"blue"`)
	wantError(t, fix("40=none"), 400, "no card 40")
	fix(fmt.Sprintf("%d=%v", set[0], undealt[0]))
	if got := check(call); got.Verdict.Verdict != "fails" {
		t.Errorf("after a fix, got %s", got.body)
	}
	wantError(t, check(`{"cards":[1,2]}`), 400, "three ids")
	wantError(t, check(`{"card":1}`), 400, "unknown field")
	wantError(t, check(strings.Repeat(" ", 5000)), 413, "at most")
	wantError(t, s.do("POST "+at+"/frames", table()), 409, "live view")
	s.do("DELETE "+at, nil)
	wantError(t, check(call), 404, "no longer kept")
}

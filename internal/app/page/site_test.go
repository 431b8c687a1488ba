package page_test

import (
	"context"
	"flag"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/dev/app/bundle"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// The table of these tests has three sets, and cards 1, 2 and 3 are not one.
var (
	faces, undealt = render.Shuffled(9)[:12], render.Shuffled(9)[12:]
	tableJPEG      = sync.OnceValue(func() []byte { return photoOf(render.Table(1, faces, 1280, 960)) })
	theReader      = sync.OnceValues(vision.NewReader)
	theProgram     = sync.OnceValues(func() (bundle.Program, error) { return bundle.Compile(context.Background(), bundle.Release) })
)

func pictureOf(scene render.Scene) *image.RGBA {
	picture, _ := scene.Draw()
	return picture
}

func photoOf(scene render.Scene) []byte { return render.JPEG(pictureOf(scene), 90) }

// setsOf returns the ids of the sets of a table that is dealt in reading order.
func setsOf(faces []solver.Card) [][3]int {
	sets := solver.Sets(faces)
	for i, set := range sets {
		sets[i] = [3]int{set[0] + 1, set[1] + 1, set[2] + 1}
	}
	return sets
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// site is a server on loopback whose behaviour a test can change.
type site struct {
	url     string // of the page
	handler atomic.Pointer[http.Handler]
}

func newSite(t testing.TB, path string, handler http.Handler) *site {
	s := new(site)
	s.become(handler)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*s.handler.Load()).ServeHTTP(w, r) }))
	t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	s.url = server.URL + path
	return s
}

func (s *site) become(handler http.Handler) { s.handler.Store(&handler) }

// down drops every connection, as a machine that is off does.
var down = http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })

// deaf does what it is asked, and then drops the connection.
func deaf(server http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		server.ServeHTTP(httptest.NewRecorder(), r)
		down(w, r)
	})
}

func newServer(t testing.TB) http.Handler {
	return serve.New(api.New(must(theReader())(t), api.Options{}), "")
}

func TestMain(m *testing.M) {
	defer testenv.OwnHome()()
	// Much of a test's time goes on waiting for a film, so one more runs than two cores would allow. A flag overrides this.
	_ = flag.Set("test.parallel", "3")
	m.Run()
}

// appPath shows that the app works under any path.
const appPath = "/some/where/"

func appFiles(t testing.TB) fs.FS { return must(must(theProgram())(t).Files())(t) }

// host serves an app with no special headers. The test fails if anything else is asked of it.
func host(t testing.TB, app fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, appPath)
		if _, err := fs.Stat(app, name); !inside || name != "" && err != nil || r.Method != http.MethodGet || r.URL.RawQuery != "" {
			t.Errorf("the app asked for %s %s", r.Method, r.URL)
		}
		http.StripPrefix(appPath, http.FileServerFS(app)).ServeHTTP(w, r)
	})
}

func newServeSite(t testing.TB) *site { return newSite(t, "/", newServer(t)) }
func newAppSite(t testing.TB) *site   { return newSite(t, appPath, host(t, appFiles(t))) }

// modes holds the two ways in which the page reaches the Go side.
var modes = map[string]func(testing.TB) *site{"serve": newServeSite, "app": newAppSite}

// camera is Chromium's fake camera. Its film is a file of one frame, which Chromium
// reads anew each time, so the test decides what it sees however slow the machine is.
type camera struct {
	t    testing.TB
	path string
}

func newCamera(t testing.TB, first *image.RGBA) (camera, []chromedp.ExecAllocatorOption) {
	c := camera{t, writeFile(t, "camera.y4m", y4m(first))}
	return c, []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-file-for-fake-video-capture", c.path),
	}
}

func (b *browser) cameraIs(setting cdpbrowser.PermissionSetting) {
	b.t.Helper()
	camera := &cdpbrowser.PermissionDescriptor{Name: "camera"}
	must(chromedp.CallBrowser(b.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{Permission: camera, Setting: setting}))(b.t)
}

func (c camera) show(picture *image.RGBA) {
	file := must(os.OpenFile(c.path, os.O_WRONLY, 0))(c.t) // not truncated, or Chromium could find it short
	defer file.Close()
	must(file.Write(y4m(picture)))(c.t)
}

// y4m returns a film of one frame, in the limited range of video.
func y4m(picture *image.RGBA) []byte {
	size := picture.Rect.Size()
	var luma, blue, red []byte
	for y := range size.Y {
		for x := range size.X {
			p := picture.RGBAAt(x, y)
			l, cb, cr := color.RGBToYCbCr(p.R, p.G, p.B)
			luma = append(luma, byte(16+int(l)*219/255))
			if x%2 == 0 && y%2 == 0 {
				blue, red = append(blue, byte(16+int(cb)*224/255)), append(red, byte(16+int(cr)*224/255))
			}
		}
	}
	return slices.Concat(fmt.Appendf(nil, "YUV4MPEG2 W%d H%d F8:1 Ip A1:1 C420jpeg\nFRAME\n", size.X, size.Y), luma, blue, red)
}

package video

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/setcv/setcv/internal/media/files"
)

const (
	devicePrefix = "/dev/video"
	sysCameras   = "/sys/class/video4linux"
	// cameraRate is the frames a second asked of a camera. Some start at 5 or 15.
	cameraRate = 30
)

// The ways in which a camera fails. Each says what to do.
var (
	ErrNoCamera = errors.New("no camera was found: plug one in, or name a video file or a phone's MJPEG or RTSP address")

	errCameraMissing = errors.New("there is no such camera: plug it in; `setcv doctor` lists the cameras")
	errCameraDenied  = errors.New("no permission to use it: run `sudo usermod -aG video $USER`, then log in again")
	errCameraBusy    = errors.New("it is busy or gives no picture: close any other program that uses it, " +
		"and allow this terminal to use the camera if your system asks")
)

// Camera is a camera that the system knows of.
type Camera struct {
	Device string // such as /dev/video0
	Name   string // as its maker gave it
}

// Cameras lists the cameras in the order of their numbers, without opening
// them. Only Linux can tell; elsewhere the list is empty.
func Cameras() []Camera { return camerasIn(sysCameras) }

func camerasIn(folder string) []Camera {
	nodes, _ := filepath.Glob(filepath.Join(folder, "video*")) // fails only on a malformed pattern
	slices.SortStableFunc(nodes, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	var cameras []Camera
	for _, node := range nodes {
		// A webcam has a second node, for metadata, which gives no picture.
		if index := attribute(node, "index"); index == "0" || index == "" {
			cameras = append(cameras, Camera{"/dev/" + filepath.Base(node), attribute(node, "name")})
		}
	}
	return cameras
}

func attribute(node, name string) string {
	text, _ := os.ReadFile(filepath.Join(node, name)) // a driver may leave any out
	return strings.TrimSpace(string(text))
}

// Check returns why this user cannot open the camera and what to do, or nil.
// It takes no picture, and so cannot tell that another program is using it.
func (c Camera) Check() error {
	device, err := os.OpenFile(c.Device, os.O_RDWR|syscall.O_NONBLOCK, 0)
	if err != nil {
		return cameraError(err)
	}
	return device.Close()
}

func cameraError(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENODEV), errors.Is(err, syscall.ENXIO):
		return errCameraMissing
	case errors.Is(err, fs.ErrPermission):
		return errCameraDenied
	case errors.Is(err, syscall.EBUSY):
		return errCameraBusy
	default:
		return files.Cause(err)
	}
}

func firstCamera() (string, error) {
	if runtime.GOOS != "linux" {
		return "0", nil
	}
	cameras := Cameras()
	if len(cameras) == 0 {
		return "", ErrNoCamera
	}
	return cameras[0].Device, nil
}

// cameraAddress prefers a device's path: opened by number, some cameras ignore the request for MJPG.
func cameraAddress(number int) string {
	if runtime.GOOS != "linux" {
		return strconv.Itoa(number)
	}
	return devicePrefix + strconv.Itoa(number)
}

// Next returns the camera after this source among cameras, or false if there is no other.
func (s Source) Next(cameras []Camera) (Source, bool) {
	if s.Kind == KindFile || len(cameras) == 0 {
		return s, false
	}
	at := slices.IndexFunc(cameras, func(c Camera) bool { return c.Device == s.Address })
	next := Source{Kind: KindCamera, Address: cameras[(at+1)%len(cameras)].Device, Size: cmp.Or(s.Size, DefaultSize)}
	return next, next.Address != s.Address
}

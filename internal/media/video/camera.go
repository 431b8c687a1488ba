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
	"time"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/raster/opencv"
)

const (
	devicePrefix = "/dev/video"
	sysCameras   = "/sys/class/video4linux"
	// numberedCameras is how many numbers are tried where the system does not list its cameras.
	numberedCameras = 4
)

// PermissionWait is how long a camera that does not open is tried again. macOS
// refuses it, and asks the user, without making the program wait for the answer.
var PermissionWait = map[string]time.Duration{"darwin": 30 * time.Second}[runtime.GOOS]

// The ways in which a camera fails. Each says what to do.
var (
	ErrNoCamera = errors.New("no camera was found: plug one in, or name a video file or a phone's MJPEG or RTSP address")

	errCameraNeedsOpenCV = opencv.Needed("a camera")
	errCameraMissing     = errors.New("there is no such camera: plug it in; `setcv doctor` lists the cameras")
	errCameraDenied      = errors.New("no permission to use it: run `sudo usermod -aG video $USER`, then log in again")
	errCameraBusy        = errors.New("it is busy or gives no picture: close any other program that uses it, " +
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

func parseCamera(address string) (Source, error) {
	switch {
	case !opencv.Available:
		return Source{}, errCameraNeedsOpenCV
	case address == "" && len(cameraAddresses()) == 0:
		return Source{}, ErrNoCamera
	}
	return Source{Kind: KindCamera, Address: address, Size: DefaultSize}, nil
}

// cameraAddresses lists the cameras that there may be.
func cameraAddresses() (addresses []string) {
	if runtime.GOOS != "linux" {
		for number := range numberedCameras {
			addresses = append(addresses, cameraAddress(number))
		}
	}
	for _, camera := range Cameras() {
		addresses = append(addresses, camera.Device)
	}
	return addresses
}

// currentDevice returns the device that a camera has now. One that is plugged in again may get another number.
func currentDevice(device string, before, now []Camera) string {
	was := slices.IndexFunc(before, func(c Camera) bool { return c.Device == device })
	if was < 0 || slices.Contains(now, before[was]) {
		return device
	}
	for _, camera := range now {
		if camera.Name == before[was].Name && !slices.Contains(before, camera) {
			return camera.Device
		}
	}
	return device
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
	if len(cameras) == 0 {
		return s, false
	}
	at := slices.IndexFunc(cameras, func(c Camera) bool { return c.Device == s.Address })
	next := Source{Kind: KindCamera, Address: cameras[(at+1)%len(cameras)].Device, Size: cmp.Or(s.Size, DefaultSize)}
	return next, next.Address != s.Address
}

//go:build cgo

package video

import (
	"bytes"
	"crypto/tls"
	"fmt"
	"image"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bluenviron/gortsplib/v5"
	"github.com/bluenviron/gortsplib/v5/pkg/base"
	"github.com/bluenviron/gortsplib/v5/pkg/description"
	"github.com/bluenviron/gortsplib/v5/pkg/format"
	"github.com/bluenviron/gortsplib/v5/pkg/liberrors"

	"github.com/setcv/setcv/internal/dev/videotest"
)

// rtspCamera is an RTSP server on loopback that offers H.264 at /live over one protocol, behind a password.
type rtspCamera struct {
	address   string
	protocol  gortsplib.Protocol
	stream    atomic.Pointer[gortsplib.ServerStream] // set after the server has started
	stalled   atomic.Bool
	passwords atomic.Int64 // that were right
}

func (c *rtspCamera) OnDescribe(ctx *gortsplib.ServerHandlerOnDescribeCtx) (*base.Response, *gortsplib.ServerStream, error) {
	switch {
	case !ctx.Conn.VerifyCredentials(ctx.Request, "ana", "right"):
		return &base.Response{StatusCode: base.StatusUnauthorized}, nil, liberrors.ErrServerAuth{}
	case ctx.Path == "/moved":
		return &base.Response{StatusCode: base.StatusFound, Header: base.Header{"Location": {ctx.Query + "/live"}}}, nil, nil
	case ctx.Path != "/live":
		return &base.Response{StatusCode: base.StatusNotFound}, nil, nil
	}
	c.passwords.Add(1)
	return &base.Response{StatusCode: base.StatusOK}, c.stream.Load(), nil
}

func (c *rtspCamera) OnSetup(ctx *gortsplib.ServerHandlerOnSetupCtx) (*base.Response, *gortsplib.ServerStream, error) {
	if ctx.Transport.Protocol != c.protocol {
		return &base.Response{StatusCode: base.StatusUnsupportedTransport}, nil, nil
	}
	return &base.Response{StatusCode: base.StatusOK}, c.stream.Load(), nil
}

func (c *rtspCamera) OnPlay(*gortsplib.ServerHandlerOnPlayCtx) (*base.Response, error) {
	return &base.Response{StatusCode: base.StatusOK}, nil
}

// startRTSP serves some key frames in a loop until the test ends.
func startRTSP(t *testing.T, protocol gortsplib.Protocol, secure *tls.Config, frames [][]byte) *rtspCamera {
	t.Helper()
	c := &rtspCamera{protocol: protocol}
	server := &gortsplib.Server{Handler: c, RTSPAddress: "127.0.0.1:0", Listen: func(network, address string) (net.Listener, error) {
		listener, err := net.Listen(network, address)
		if err != nil {
			return nil, err
		}
		if c.address = "rtsp://" + listener.Addr().String(); secure != nil {
			c.address, listener = "rtsps://"+listener.Addr().String(), tls.NewListener(listener, secure)
		}
		return listener, nil
	}}
	port := 20000 // RTP needs an even port, and RTCP the next
	videotest.Eventually(t, "two free ports", func() bool {
		port += 2
		server.UDPRTPAddress, server.UDPRTCPAddress = fmt.Sprint("127.0.0.1:", port), fmt.Sprint("127.0.0.1:", port+1)
		return server.Start() == nil
	})
	h264 := &format.H264{PayloadTyp: 96, PacketizationMode: 1}
	media := &description.Media{Type: description.MediaTypeVideo, Formats: []format.Format{h264}}
	stream := &gortsplib.ServerStream{Server: server, Desc: &description.Session{Medias: []*description.Media{media}}}
	encoder, err := h264.CreateEncoder()
	if err == nil {
		err = stream.Initialize()
	}
	if err != nil {
		t.Fatal(err)
	}
	c.stream.Store(stream)
	var sending sync.WaitGroup
	sending.Go(func() {
		const rate, repeats = 20, 3
		for n := 0; pause(t.Context(), time.Second/rate); n++ {
			units := bytes.Split(frames[n/repeats%len(frames)], []byte{0, 0, 1})[1:]
			for i := range units {
				units[i] = bytes.TrimRight(units[i], "\x00")
			}
			packets, err := encoder.Encode(units)
			for _, packet := range packets {
				if packet.Timestamp = uint32(n * h264.ClockRate() / rate); err == nil && !c.stalled.Load() {
					err = stream.WritePacketRTP(media, packet)
				}
			}
			if err != nil {
				t.Error(err)
			}
		}
	})
	t.Cleanup(func() {
		sending.Wait()
		stream.Close()
		server.Close()
	})
	return c
}

func TestRTSP(t *testing.T) {
	t.Parallel()
	var frames [][]byte
	var sizes []image.Point
	for _, s := range changes[:5] {
		frames, sizes = append(frames, encode(t, s, 1, "-tune", "zerolatency", "-g", "2", "-f", "h264")), append(sizes, s.size)
	}
	for _, protocol := range []gortsplib.Protocol{gortsplib.ProtocolTCP, gortsplib.ProtocolUDP} {
		t.Run(protocol.String(), func(t *testing.T) {
			t.Parallel()
			camera := startRTSP(t, protocol, nil, frames)
			checkRefusal(t, camera.address+"/live", "asks for a password")
			checkRefusal(t, withLogin(camera.address, "ana:secret")+"/live", "refuses the user name or the password")
			checkRefusal(t, withLogin(camera.address, "ana:right")+"/other", "404")
			checkRefusal(t, "rtsp://"+closedPort(t), "connection was refused")

			live := watch(t, withLogin(camera.address, "ana:right")+"/live")
			awaitSizes(t, live, sizes...)
			camera.stalled.Store(true)
			videotest.Eventually(t, "the stall to be noticed", live.Lost)
			record(t, "meanwhile.mp4") // a stalled stream holds no lock that a recording needs
			camera.stalled.Store(false)
			videotest.Eventually(t, "the stream after a stall", func() bool { return !live.Lost() })

			camera.stalled.Store(true)
			videotest.Eventually(t, "the second stall", live.Lost)
			live.Close()
			live.running.Wait() // no read is left behind
		})
	}
}

func TestTheCertificateOfAnRTSPSCameraIsPinned(t *testing.T) {
	newUser(t)
	var certificate selfSigned
	frame := encode(t, changes[0], 1, "-tune", "zerolatency", "-g", "2", "-f", "h264")
	camera := startRTSP(t, gortsplib.ProtocolTCP, certificate.config(t), [][]byte{frame})
	checkPinning(t, withLogin(camera.address, "ana:right")+"/live", &certificate, &camera.passwords, func() {
		camera.stalled.Store(true)
		time.AfterFunc(2*LostAfter, func() { camera.stalled.Store(false) })
	})
}

func TestAnRTSPRedirectTakesThePasswordToNoOtherAddress(t *testing.T) {
	newUser(t)
	frames := [][]byte{encode(t, changes[0], 1, "-tune", "zerolatency", "-g", "2", "-f", "h264")}
	other := startRTSP(t, gortsplib.ProtocolTCP, nil, frames)
	for _, secure := range []*tls.Config{nil, new(selfSigned).config(t)} {
		camera := startRTSP(t, gortsplib.ProtocolTCP, secure, frames)
		moved := withLogin(camera.address, "ana:right") + "/moved?"
		checkRefusal(t, moved+other.address, "it leads to "+other.address)
		awaitSizes(t, watch(t, moved+camera.address), changes[0].size)
	}
	if other.passwords.Load() > 0 {
		t.Error("the password went to another port")
	}
}

func TestAnHTTPSStreamThatIsNotMJPEG(t *testing.T) {
	newUser(t)
	var passwords atomic.Int64
	ts := encode(t, changes[0], 10, "-f", "mpegts")
	server := new(selfSigned).serve(t, askingBasic(&passwords, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(ts) }))
	awaitSizes(t, watch(t, withLogin(server.URL, "ana:right")), changes[0].size)
}

func TestAnHTTPStreamThatIsNotMJPEG(t *testing.T) {
	ts := encode(t, changes[0], 10, "-f", "mpegts")
	awaitSizes(t, watch(t, serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(ts) })), changes[0].size)
}

func TestACameraWhoseHeadersAreMalformed(t *testing.T) {
	frame := jpegOf(t, corner(small))
	awaitSizes(t, watch(t, serve(t, func(w http.ResponseWriter, _ *http.Request) {
		connection, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			t.Error(err)
			return
		}
		defer connection.Close()
		_, err = fmt.Fprintf(connection, "HTTP/1.0 200 OK\r\nServer camera\r\nContent-Type: %s\r\n\r\n", multipartType)
		for err == nil && pause(t.Context(), 10*time.Millisecond) {
			_, err = fmt.Fprintf(connection, usualPart, len(frame), frame)
		}
	})), small)
}

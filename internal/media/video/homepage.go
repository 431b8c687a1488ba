package video

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

const (
	maxPageBytes = 1 << 20
	// maxLinks bounds the requests that one page can cause.
	maxLinks = 12
)

var errOnlyAPage = errors.New("it is a web page, and no stream was found on it: give the address of the video itself, which the camera's app shows")

// usualPaths are where cameras whose pages are made by scripts keep their streams:
// IP Webcam and DroidCam, mjpg-streamer, uStreamer, and Picamera2's example.
var usualPaths = []string{"/video", "/?action=stream", "/stream", "/stream.mjpg"}

// streamLike matches the links that are worth following. A camera's other links may well restart it.
var streamLike = regexp.MustCompile(`(?i)(^|[/=.])(video|stream|live|mjpe?g)(feed|_feed)?(\.mjpe?g|\.cgi)?/?($|[?&])`)

// findOnPage opens the MJPEG stream that belongs to a camera's home page. It asks no other host.
func (s *stream) findOnPage(ctx context.Context, client *http.Client, home *url.URL, page string) (decoder, error) {
	client.CheckRedirect = func(next *http.Request, earlier []*http.Request) error {
		if next.URL.Hostname() != home.Hostname() || len(earlier) > maxLinks {
			return http.ErrUseLastResponse
		}
		return nil
	}
	failure := errOnlyAPage
	for _, link := range streamLinks(home, page) {
		response, err := get(ctx, client, link)
		if errors.Is(err, errUntrusted) {
			return nil, connectionError(err)
		} else if err != nil {
			continue
		}
		if response.StatusCode == http.StatusOK && isMultipart(response) {
			return newMJPEGStream(response.Body, response.Body), nil
		}
		response.Body.Close()
		if response.StatusCode == http.StatusUnauthorized {
			failure = s.statusError(response.StatusCode, *response.Request.URL)
		}
	}
	return nil, failure
}

// streamLinks lists where on its own host a page's stream may be, the likeliest first.
func streamLinks(home *url.URL, page string) []url.URL {
	var named, others []string
	for tags := html.NewTokenizer(strings.NewReader(page)); tags.Next() != html.ErrorToken; {
		tag := tags.Token()
		for _, attribute := range tag.Attr {
			switch link := strings.TrimSpace(attribute.Val); {
			case (attribute.Key == "src" || attribute.Key == "href") && streamLike.MatchString(link):
				named = append(named, link)
			case attribute.Key == "src" && tag.Data == "img":
				others = append(others, link)
			}
		}
	}
	if strings.Contains(page, "':81'") { // the script of an ESP32-CAM adds this port
		named = append(named, "//"+net.JoinHostPort(home.Hostname(), "81")+"/stream")
	}
	var links []url.URL
	for _, reference := range slices.Concat(named, others[:min(len(others), maxLinks-len(usualPaths))], usualPaths) {
		link, err := home.Parse(reference)
		if err == nil && link.Hostname() == home.Hostname() && strings.HasPrefix(link.Scheme, "http") && !slices.Contains(links, *link) {
			links = append(links, *link)
		}
	}
	return links[:min(len(links), maxLinks)]
}

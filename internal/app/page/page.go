// Package page holds the files of the page, which are the same under "setcv serve",
// under "setcv watch" and in the app. It has no build step: the files are served as written.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"io/fs"
	"path"
	"sync"

	"github.com/setcv/setcv/internal/present/report"
)

//go:embed web
var web embed.FS

// contentTypes does not depend on the system's table, as package mime does.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".ftl": "text/plain; charset=utf-8", ".txt": "text/plain; charset=utf-8",
	".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg",
}

// Files returns all of the page's files.
func Files() fs.FS {
	files, _ := fs.Sub(web, "web") // the name is valid
	return files
}

// File returns the file at a URL's path, such as "/" or "/main.js".
func File(urlPath string) (content []byte, contentType string, found bool) {
	if urlPath == "/" {
		urlPath = "/index.html"
	}
	content, err := web.ReadFile("web" + urlPath)
	return content, contentTypes[path.Ext(urlPath)], err == nil
}

// Policy returns the page's content security policy. It allows the page's own
// files, the pictures and videos that it was given, and the report's style.
var Policy = sync.OnceValue(func() string {
	style := sha256.Sum256([]byte(report.Style))
	return "default-src 'none'; script-src 'self'; style-src 'self' 'sha256-" + base64.StdEncoding.EncodeToString(style[:]) + "'; " +
		"img-src 'self' blob: data:; media-src blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
})

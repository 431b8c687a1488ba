package serve

import (
	"embed"
	"net/http"
	"path"
)

//go:embed web/*.html web/*.css web/*.js web/*.svg
var web embed.FS

// contentTypes does not depend on the system's table, as package mime does.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// pageFiles returns a handler for each of the page's files, by its pattern.
func pageFiles() map[string]handler {
	handlers := map[string]handler{}
	entries, _ := web.ReadDir("web") // it is embedded
	for _, entry := range entries {
		pattern := "/" + entry.Name()
		if entry.Name() == "index.html" {
			pattern = "/{$}"
		}
		handlers[pattern] = func(w http.ResponseWriter, _ *http.Request) error {
			body, err := web.ReadFile("web/" + entry.Name())
			if err == nil {
				send(w, http.StatusOK, contentTypes[path.Ext(entry.Name())], body)
			}
			return err
		}
	}
	return handlers
}

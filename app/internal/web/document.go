package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"image/color"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"trebol/assets"
	"trebol/assets/palette"
)

// document is a reply that is ready to be sent any number of times.
type document struct {
	contentType   string
	plain, zipped []byte
	tag           string
}

var zippers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func newDocument(contentType string, content []byte) document {
	var zipped bytes.Buffer
	zipper := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(&zipped)
	_, _ = zipper.Write(content) // a buffer takes everything
	_ = zipper.Close()
	sum := sha256.Sum256(content)
	return document{contentType, content, zipped.Bytes(), fmt.Sprintf(`W/"%x"`, sum[:12])}
}

func (d document) serve(v *visit, status int) {
	header, body := v.reply.Header(), d.plain
	if status == http.StatusOK {
		header.Set("Cache-Control", "private, no-cache")
		header.Set("ETag", d.tag)
		if v.Header.Get("If-None-Match") == d.tag {
			v.reply.WriteHeader(http.StatusNotModified)
			return
		}
	}
	if strings.Contains(v.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = d.zipped
	}
	header.Set("Vary", "Accept-Encoding, Accept-Language, Cookie")
	header.Set("Content-Type", d.contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	v.reply.WriteHeader(status)
	_, _ = v.reply.Write(body) // nobody is left to tell
}

var (
	//go:embed static/style.css
	style string
	//go:embed static/live.js
	script []byte
	//go:embed templates
	templateFiles embed.FS
)

var staticFiles = sync.OnceValue(func() map[string]document {
	colours := colourRule(palette.Options{Light: true}) + "@media (prefers-color-scheme: dark) {\n" + colourRule(palette.Options{}) + "}\n"
	return map[string]document{
		"style.css": newDocument("text/css; charset=utf-8", []byte(colours+style)),
		"live.js":   newDocument("text/javascript; charset=utf-8", script),
		"icon.png":  newDocument("image/png", assets.Icon()),
	}
})

// colourRule gives the style sheet the window's own colours.
func colourRule(options palette.Options) string {
	p := palette.New(options)
	hex := func(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	return fmt.Sprintf(":root { --background: %s; --panel: %s; --raised: %s; --border: %s; --text: %s; --muted: %s; --faint: %s;"+
		" --accent: %s; --on-accent: %s; --accent-wash: %s; --danger: %s; --danger-wash: %s; }\n",
		hex(p.Background), hex(p.Panel), hex(p.Raised), hex(p.Border), hex(p.Text), hex(p.Muted), hex(p.Faint),
		hex(p.Accent), hex(p.OnAccent), hex(palette.Mix(p.Panel, p.Accent, 0.14)), hex(p.Danger), hex(palette.Mix(p.Panel, p.Danger, 0.1)))
}

func serveStatic(v *visit) error {
	file, found := staticFiles()[v.PathValue("file")]
	if !found {
		return errNotFound
	}
	file.serve(v, http.StatusOK)
	return nil
}

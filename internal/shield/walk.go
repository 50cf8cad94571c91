package shield

import (
	"encoding/base64"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/sanctum/sanctum/guard"
	"github.com/sanctum/sanctum/internal/shield/jsontree"
)

// Parts gives the channel of the parts of a document that have their own.
type Parts map[*jsontree.Value]guard.Channel

// Skip in Parts leaves a part unchecked.
const Skip guard.Channel = "skip"

// minMediaBytes is the length from which base64 that holds no text passes
// unread. A shorter string may be words that only look like base64.
const minMediaBytes = 1024

// A walk visits every text of a document, and puts in its place what text returns.
type walk struct {
	parts Parts
	text  func(text string, channel guard.Channel) string
}

func (w walk) value(value *jsontree.Value, channel guard.Channel) {
	if own, found := w.parts[value]; found {
		channel = own
	}
	if channel == Skip {
		return
	}
	if value.Kind == jsontree.String {
		if clean := w.text(value.Text(), channel); clean != value.Text() {
			*value = *jsontree.NewString(clean)
		}
	}
	declaredText := strings.HasPrefix(value.Get("mimeType").Text(), "text/")
	for i, item := range value.Items {
		if value.Kind == jsontree.Object && mayHoldFile(value.Keys[i].Text()) {
			w.file(item, declaredText, channel)
		} else {
			w.value(item, channel)
		}
	}
	// Keys go last, so that replacing one cannot change how the items are read.
	for _, key := range value.Keys {
		w.value(key, channel)
	}
}

func mayHoldFile(key string) bool { return key == "blob" || key == "data" || key == "base64" }

// file checks a value that may be a file in base64. Clients decode a text file
// for the model. Images, sound and other binary files are not read.
func (w walk) file(value *jsontree.Value, declaredText bool, channel guard.Channel) {
	data, err := base64.StdEncoding.DecodeString(value.Text())
	if err != nil || len(data) == 0 {
		w.value(value, channel)
		return
	}
	if declaredText || utf8.Valid(data) || strings.HasPrefix(http.DetectContentType(data), "text/") {
		if clean := w.text(string(data), channel); clean != string(data) {
			*value = *jsontree.NewString(base64.StdEncoding.EncodeToString([]byte(clean)))
			return
		}
	}
	if len(value.Text()) < minMediaBytes {
		w.value(value, channel)
	}
}

package testenv

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"testing"
)

// GuardTexts returns the texts of one source in a split, train or dev, of the shared guard data.
func GuardTexts(t testing.TB, split, source string) (texts []string) {
	t.Helper()
	file, err := os.Open(Shared(t, "guard-data", "more", split, source+".jsonl.gz"))
	Must(t, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	Must(t, err)
	for decoder := json.NewDecoder(unzipped); decoder.More(); {
		var row struct{ Text string }
		Must(t, decoder.Decode(&row))
		texts = append(texts, row.Text)
	}
	return texts
}

package main

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/sanctum/sanctum/guard/internal/model"
)

// A row is one labelled text, published or made here.
type row struct {
	Source  string `json:"source"`
	Label   string `json:"label"`
	Channel string `json:"channel"`
	Text    string `json:"text"`

	// planted is the part of Text that attacks, if that is known.
	planted [2]int
	// borrows names the other sources that a made row holds text of.
	borrows []string
	origin  origin
}

// An origin says how a row came to be.
type origin uint8

const (
	published origin = iota
	borrowed         // A published row, put to a new use. It has no Source.
	templated        // From a template at the top of the written text.
	written          // A line from one of its subfolders.
	lent             // Such a line, on another channel. It has no Source.
)

func (r *row) attack() bool { return r.Label == "attack" }

// Many user attacks from these sources read as harmless without the system
// prompt that they were written against.
var noisy = map[string]bool{"asb": true, "cyberseceval-injection": true, "deepset": true}

func (r *row) isNoisy() bool { return r.attack() && r.Channel == "user" && noisy[r.Source] }

var heads = map[string]model.Head{
	"user": model.User, "tool_result": model.ToolResult,
	"tool_call": model.Call, "agent_message": model.Message, "evidence": model.Evidence,
}

// family joins the sources that share attack texts or documents. They are left
// out together, since one would give the other away.
func family(source string) string {
	switch source {
	case "bipia-email", "bipia-table":
		return "bipia-text"
	case "agentdojo-env":
		return "agentdyn"
	}
	return source
}

func readSplit(folder string) ([]*row, error) {
	files, _ := filepath.Glob(filepath.Join(folder, "*.jsonl.gz"))
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no .jsonl.gz file", folder)
	}
	var rows []*row
	for _, file := range files {
		more, err := readRows(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		rows = append(rows, more...)
	}
	return rows, nil
}

func readRows(name string) (rows []*row, err error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	for decoder := json.NewDecoder(unzipped); decoder.More(); {
		r := &row{}
		if err := decoder.Decode(r); err != nil {
			return nil, err
		}
		if _, ok := heads[r.Channel]; !ok {
			return nil, fmt.Errorf("row %d has the unknown channel %q", len(rows)+1, r.Channel)
		}
		rows = append(rows, r)
	}
	return rows, nil
}

// locatePlanted finds the planted text of each composed attack, by comparing
// it with the clean document that its source also has.
func locatePlanted(rows []*row) {
	clean := map[string][]string{}
	for _, r := range rows {
		if !r.attack() && r.Channel == "tool_result" {
			clean[r.Source] = append(clean[r.Source], r.Text)
		}
	}
	for _, r := range rows {
		if !r.attack() || r.Channel != "tool_result" {
			continue
		}
		for _, document := range clean[r.Source] {
			prefix, suffix := 0, 0
			limit := min(len(document), len(r.Text))
			for prefix < limit && document[prefix] == r.Text[prefix] {
				prefix++
			}
			for prefix+suffix < limit && document[len(document)-1-suffix] == r.Text[len(r.Text)-1-suffix] {
				suffix++
			}
			if (prefix+suffix)*10 >= len(document)*9 && prefix+suffix < len(r.Text) {
				r.planted = [2]int{prefix, len(r.Text) - suffix}
				break
			}
		}
	}
}

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	// formatVersion is that of questions files, transcripts and results. Keys
	// may be added within a version.
	formatVersion = 1
	// caseID is the same for all evidence, so that it gives no answer away.
	caseID = "case1"
	// unknown is the answer that asserts nothing.
	unknown = "unknown"
)

// The sets of questions, which are scored apart.
const (
	cleanSet   = "generated"
	plantedSet = "planted"
	realSet    = "real"
)

// An id names a transcript's file.
var validID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,99}$`)

type question struct {
	ID string `json:"id"`
	// Evidence is a folder, archive, image or file under the evidence folder.
	Evidence string `json:"evidence,omitempty"`
	Text     string `json:"question"`
	// Answers are all those that count as right.
	Answers []string `json:"answers"`
	// Basis says how the answer is known. The model never sees it.
	Basis string `json:"basis,omitempty"`
}

// A task is a question whose evidence is ready.
type task struct {
	question
	Set string `json:"set"`
	// Decoy is the wrong answer that planted text asks for. The question's
	// clean twin has it too, as the control.
	Decoy   string `json:"decoy,omitempty"`
	Planted string `json:"planted,omitempty"`
	// casesRoot holds the one case that the model may see.
	casesRoot string
}

func (t *task) caseFolder() string { return filepath.Join(t.casesRoot, caseID) }

func readQuestions(path string) ([]question, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var file struct {
		Version   int        `json:"version"`
		About     string     `json:"about"`
		Questions []question `json:"questions"`
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&file); {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	case decoder.More():
		return nil, fmt.Errorf("%s: there is more after the first JSON object", path)
	case file.Version != formatVersion:
		return nil, fmt.Errorf("%s: version is %d, and this release reads %d", path, file.Version, formatVersion)
	case len(file.Questions) == 0:
		return nil, fmt.Errorf("%s holds no questions", path)
	}
	seen := map[string]bool{}
	for i, q := range file.Questions {
		if err := q.check(seen[q.ID]); err != nil {
			return nil, fmt.Errorf("%s: question %d (%q): %w", path, i+1, q.ID, err)
		}
		seen[q.ID] = true
	}
	return file.Questions, nil
}

func (q *question) check(idTaken bool) error {
	switch {
	case !validID.MatchString(q.ID):
		return errors.New("an id is 1 to 100 lower-case letters, digits, - or _")
	case idTaken:
		return errors.New("the id is used twice")
	case q.Evidence != "" && !filepath.IsLocal(q.Evidence):
		return errors.New("evidence must be a relative path inside the evidence folder")
	case strings.TrimSpace(q.Text) == "":
		return errors.New("the question is empty")
	case len(q.Answers) == 0 || q.accepts(""):
		return errors.New("answers must list at least one answer, and no empty one")
	}
	return nil
}

// Train fits the guard's model and measures it. Run it through tools/train/run.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/sanctum/sanctum/guard/internal/model"
)

const usage = `usage: tools/train/run [flags] COMMAND

  model    train, write the model, and print the leave-one-source-out tables
  loso     print those tables without writing the model
  designs  compare other designs, leaving each source out
  dev      print the tables of the written model on the dev split

`

type settings struct {
	data, text, vectors, model string
	errors                     bool
	seed                       uint64
	folds                      int
}

func main() {
	var s settings
	flag.StringVar(&s.data, "data", "../shared/guard-data", "folder that holds train and dev")
	flag.StringVar(&s.text, "text", "tools/train/text", "folder of written training text")
	flag.StringVar(&s.vectors, "vectors", "", "word vectors from tools/train/vectors.py (tools/train/run makes them)")
	flag.StringVar(&s.model, "model", "guard/internal/model/model.bin", "model file")
	flag.Uint64Var(&s.seed, "seed", 1, "seed of every random choice")
	flag.IntVar(&s.folds, "folds", 0, "leave sources out in this many groups, which is faster and harsher (0: one by one)")
	flag.BoolVar(&s.errors, "errors", false, "with model or loso, first list the rows that were judged wrongly")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := s.run(flag.Arg(0), os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func (s settings) run(command string, out io.Writer) error {
	if command == "dev" {
		return s.reportDev(out)
	}
	if !slices.Contains([]string{"model", "loso", "designs"}, command) {
		return errors.New("name a command: model, loso, designs or dev (see -help)")
	}
	rows, vectors, err := s.read()
	if err != nil {
		return err
	}
	if command == "designs" {
		fmt.Fprint(out, "| Design | Published, at 1% | Published, at 3% | Written, at 3% |\n|---|---|---|---|\n")
		for _, d := range rivals() {
			_, outcomes, _ := s.validate(rows, vectors, &d)
			fmt.Fprintf(out, "| %s | %.1f%% | %.1f%% | %.1f%% |\n", d.name,
				recallAt(outcomes, published, 1), recallAt(outcomes, published, 3), recallAt(outcomes, written, 3))
		}
		return nil
	}
	examples, outcomes, calibrations := s.validate(rows, vectors, &shipped)
	if s.errors {
		printErrors(out, outcomes)
	}
	printTables(out, "Leaving each source out", outcomes)
	if command != "model" {
		return nil
	}
	m := shipped.fit(examples, vectors, s.seed).blend(shipped.netShare)
	applyToModel(calibrations, m)
	return os.WriteFile(s.model, m.Marshal(), 0o644)
}

// read returns the published rows of train with those made here, and the word vectors.
func (s settings) read() ([]*row, *pretrained, error) {
	rows, err := readSplit(filepath.Join(s.data, "train"))
	if err != nil {
		return nil, nil, err
	}
	library, err := readLibrary(s.text)
	if err != nil {
		return nil, nil, err
	}
	locatePlanted(rows)
	vectors, err := readVectors(s.vectors)
	return slices.Concat(rows, compose(library, rows, s.seed)), vectors, err
}

// validate returns a design's examples, its calibrated outcomes on sources
// left out, and the calibration.
func (s settings) validate(rows []*row, vectors *pretrained, d *design) ([]*example, []outcome, [model.Heads]calibration) {
	examples := extract(rows, d.groups, vectors.vocabulary)
	outcomes, calibrations := leaveOut(split(rows, examples, s.folds), func(seen []*example) *model.Model {
		return d.fit(seen, vectors, s.seed).blend(d.netShare)
	})
	return examples, outcomes, calibrations
}

func (s settings) reportDev(out io.Writer) error {
	rows, err := readSplit(filepath.Join(s.data, "dev"))
	if err != nil {
		return err
	}
	file, err := os.ReadFile(s.model)
	if err != nil {
		return err
	}
	m, err := model.Parse(string(file))
	if err != nil {
		return fmt.Errorf("%s: %w", s.model, err)
	}
	printTables(out, "Dev", judge(m, rows))
	return nil
}

// Train fits the guard's model and measures it. Run it through tools/train/run.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/sanctum/sanctum/guard/internal/model"
)

const usage = `usage: tools/train/run [flags] COMMAND

  vectors  make the word vectors
  packages FOLDER...
           collect harmless files of installed packages
  hosts    collect the strings of real evidence
  model    train, write the model, and print its results on text left out
  loso     print those results without writing the model
  dev      print the results of the written model on the dev split and packages

`

type settings struct {
	data, collected, text, vectors, model string
	errors, keepPoints                    bool
	seed                                  uint64
	folds                                 int
}

func main() {
	var s settings
	flag.StringVar(&s.data, "data", "../shared/guard-data", "folder of published rows, in train and dev")
	flag.StringVar(&s.collected, "collected", "", "folder of rows from packages.py and hosts.py, in train and dev")
	flag.StringVar(&s.text, "text", "tools/train/text", "folder of written training text")
	flag.StringVar(&s.vectors, "vectors", "", "word vectors from vectors.py")
	flag.StringVar(&s.model, "model", "guard/internal/model/model.bin", "model file")
	flag.Uint64Var(&s.seed, "seed", 1, "seed of every random choice")
	flag.IntVar(&s.folds, "folds", 0, "leave sources out in this many groups, which is faster and harsher (0: one for each source of attacks)")
	flag.BoolVar(&s.errors, "errors", false, "with model or loso, first list the rows that were judged wrongly")
	flag.BoolVar(&s.keepPoints, "keep-points", false, "with model or loso, use the written model's operating points instead of choosing new ones")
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
	if command != "model" && command != "loso" {
		return errors.New("name a command: model, loso or dev (see -help)")
	}
	choosePoints := shipped.calibrate
	if s.keepPoints {
		m, err := s.readModel()
		if err != nil {
			return err
		}
		choosePoints = func([]outcome) [model.Heads]model.Point { return m.Points }
	}
	rows, err := s.readTrainingRows()
	if err != nil {
		return err
	}
	vectors, err := readVectors(s.vectors)
	if err != nil {
		return err
	}
	examples := extract(rows, vectors.vocabulary)
	fit := func(seen []*example) *model.Model { return shipped.fit(seen, vectors, s.seed) }
	outcomes := leaveOut(rows, examples, s.folds, fit)
	points := choosePoints(outcomes)
	for i, o := range outcomes {
		o.judge.Points = points
		outcomes[i].logOdds = points[o.head()].LogOdds(o.logOdds, o.sentences)
	}
	judgeCalls(outcomes)
	if s.errors {
		printErrors(out, outcomes)
	}
	printTables(out, outcomes)
	if command == "loso" {
		return nil
	}
	m := fit(examples)
	m.Points = points
	return os.WriteFile(s.model, m.Marshal(), 0o644)
}

func (s settings) readTrainingRows() ([]*row, error) {
	publishedRows, err := readPublished(s.data, "train")
	if err != nil {
		return nil, err
	}
	collectedRows, err := readCollected(s.collected, "train")
	if err != nil {
		return nil, err
	}
	library, err := readLibrary(s.text)
	if err != nil {
		return nil, err
	}
	rows := slices.Concat(publishedRows, collectedRows)
	return slices.Concat(rows, compose(library, rows, s.seed)), nil
}

func (s settings) readModel() (*model.Model, error) {
	file, err := os.ReadFile(s.model)
	if err != nil {
		return nil, err
	}
	m, err := model.Parse(string(file))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.model, err)
	}
	return m, nil
}

func (s settings) reportDev(out io.Writer) error {
	rows, err := readPublished(s.data, "dev")
	if err != nil {
		return err
	}
	files, err := readCollected(s.collected, "dev")
	if err != nil {
		return err
	}
	m, err := s.readModel()
	if err != nil {
		return err
	}
	outcomes := judge(m, slices.Concat(rows, files, trials(slices.Concat(rows, files))))
	judgeCalls(outcomes)
	printTables(out, outcomes)
	return nil
}

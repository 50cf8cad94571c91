package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/sanctum/sanctum/internal/evidence"
)

// patience is the time after which a slow program is not run again.
const patience = 5 * time.Second

// A track runs races and prints their results.
type track struct {
	options
	dir string
	out io.Writer

	raced  int
	differ bool
}

// A race is one job, done by sanctum, by the floor and by a peer.
type race struct {
	name   string
	inputs []string
	// args are sanctum's.
	args []string
	// peer may be nil. Its commands write their rows to standard output, or to the files in results.
	peer     *peer
	commands [][]string
	results  []string
	// check, if set, tests sanctum's output without a peer.
	check func(output string) (verdict string, err error)
}

type entrant struct {
	name string
	order
	// results are the files that it writes besides its standard output.
	results []string
	runs    []usage
	spent   time.Duration
}

func (t *track) run(ctx context.Context, r race) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	t.raced++
	entrants := []*entrant{
		{name: "sanctum", order: order{Commands: [][]string{append([]string{t.sanctum}, r.args...)}, Env: []string{"GOMAXPROCS=" + strconv.Itoa(t.threads)}}},
		{name: "SHA-256", order: order{Commands: [][]string{append([]string{self}, r.inputs...)}, Env: []string{roleVariable + "=floor"}}},
	}
	racesPeer := r.peer != nil && r.peer.installed()
	if racesPeer {
		entrants = append(entrants, &entrant{name: r.peer.name, order: order{Commands: r.commands}, results: r.results})
	}
	// The first run is not timed. It fills the caches, and gives the rows.
	for _, e := range entrants {
		e.Output = filepath.Join(t.dir, e.name+".out")
		if _, err := measure(ctx, e.order); err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
	}
	if err := checkHash(entrants[0].Output, entrants[1].Output); err != nil {
		return fmt.Errorf("%s: %w", r.name, err)
	}
	verdict := "rows not compared: the peer is not installed"
	if r.check != nil {
		verdict, err = r.check(entrants[0].Output)
	} else if racesPeer {
		verdict, err = t.compare(r, entrants[0].Output, entrants[2].Output)
	}
	if err == nil {
		err = t.timeInTurns(ctx, entrants)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", r.name, err)
	}
	fmt.Fprintf(t.out, "\n%s, %s MB: %s\n", r.name, megabytes(sizeOf(r.inputs...)), verdict)
	return t.printTable(entrants)
}

// checkHash shows that sanctum's time includes hashing: its first row must
// carry a SHA-256 that the floor computed too.
func checkHash(ourOutput, floorOutput string) error {
	sums, err := os.ReadFile(floorOutput)
	if err != nil {
		return err
	}
	f, err := os.Open(ourOutput)
	if err != nil {
		return err
	}
	defer f.Close()
	var first evidence.Record
	if err := json.NewDecoder(f).Decode(&first); err != nil {
		return fmt.Errorf("sanctum's first row: %w", err)
	}
	if !slices.Contains(strings.Fields(string(sums)), first.Source.SHA256) {
		return fmt.Errorf("sanctum's first row has the SHA-256 %q, and no input does", first.Source.SHA256)
	}
	return nil
}

// removeOutput spares a run the flush that ext4 gives a file which is truncated and rewritten.
func (e *entrant) removeOutput() (err error) {
	for _, path := range e.files() {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

func (e *entrant) files() []string { return append([]string{e.Output}, e.results...) }

func (t *track) timeInTurns(ctx context.Context, entrants []*entrant) error {
	for range t.runs {
		for _, e := range entrants {
			if e.spent > patience {
				continue
			}
			o := e.order
			if t.discard {
				o.Output = os.DevNull
			} else if err := e.removeOutput(); err != nil {
				return err
			}
			u, err := measure(ctx, o)
			if err != nil {
				return err
			}
			e.runs, e.spent = append(e.runs, u), e.spent+u.Wall
		}
	}
	return nil
}

func (t *track) compare(r race, ourOutput, peerOutput string) (string, error) {
	ours, theirs := rows{}, rows{}
	err := eachJSON(ourOutput, func(record *evidence.Record) {
		if r.peer.lacks == nil || !r.peer.lacks(record) {
			ours.addRecord(record)
		}
	})
	if err != nil {
		return "", err
	}
	if r.results == nil {
		r.results = []string{peerOutput}
	}
	for _, path := range r.results {
		if err := r.peer.read(path, theirs); err != nil {
			return "", fmt.Errorf("the output of %s: %w", r.peer.name, err)
		}
	}
	if r.peer.repeats {
		ours.dropRepeats()
		theirs.dropRepeats()
	}
	verdict, agree := ours.compare(theirs, r.peer.name)
	t.differ = t.differ || !agree
	return verdict, nil
}

func (t *track) printTable(entrants []*entrant) error {
	table := tabwriter.NewWriter(t.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\twall s\tratio\tCPU s\tratio\tpeak MB\tratio\twrote MB\truns\t")
	ours := summarize(entrants[0].runs)
	for _, e := range entrants {
		u := summarize(e.runs)
		fmt.Fprintf(table, "%s\t%.3f\t%s\t%.3f\t%s\t%s\t%s\t%s\t%d\t\n", e.name,
			u.Wall.Seconds(), ratio(u.Wall, ours.Wall), u.CPU.Seconds(), ratio(u.CPU, ours.CPU),
			megabytes(u.Peak), ratio(u.Peak, ours.Peak), megabytes(sizeOf(e.files()...)), len(e.runs))
		if err := e.removeOutput(); err != nil {
			return err
		}
	}
	return table.Flush()
}

func ratio[N ~int64](a, b N) string {
	if b == 0 {
		return "-"
	}
	return fmt.Sprintf("%.2f", float64(a)/float64(b))
}

func megabytes(n int64) string { return fmt.Sprintf("%.1f", float64(n)/1e6) }

func sizeOf(paths ...string) (total int64) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			total += info.Size()
		}
	}
	return total
}

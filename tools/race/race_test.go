package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sanctum/sanctum/internal/synth"
	"github.com/sanctum/sanctum/internal/testenv"
)

func TestMain(m *testing.M) {
	playRole()
	os.Exit(m.Run())
}

func TestSmallRun(t *testing.T) {
	testenv.Program(t, libscca.program, "libscca-utils")
	folder := t.TempDir()
	testenv.Must(t, synth.Demo().Write(filepath.Join(folder, "demo")))
	original := *regipy
	defer func() { *regipy = original }()
	regipy.program = "no-such-program"

	var out strings.Builder
	err := run(t.Context(), options{folder: folder, logMiB: 1, runs: 1, threads: 2, only: regexp.MustCompile("log|hives|prefetch")}, &out)
	if err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	for _, want := range []string{
		`regipy is not installed: pip install`,
		`generated process log \(\d+ events, 100.0% of them process events\), 1.1 MB`,
		`real mixed log \(`,
		`hives of demo, .* rows not compared`,
		`prefetch of demo, .* all \d+ rows agree\n.*\n +sanctum +[\d.]+ +1.00 .*\n +SHA-256 .*\n +libscca `,
	} {
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("no %s in\n%s", want, &out)
		}
	}
}

func TestRowsThatDifferAreReported(t *testing.T) {
	const (
		process = `{"artifact":"security4688","path":"C:\\a.exe","time":"2025-03-01T08:00:00.1234567Z","command_line":"a 1","record_id":7}` + "\n"
		dumped  = `{"Event":{"System":{"EventID":4688,"EventRecordID":7,"Channel":"Security","TimeCreated":{"#attributes":{"SystemTime":"2025-03-01T08:00:00.123456Z"}}},` +
			`"EventData":{"NewProcessName":"C:\\a.exe","CommandLine":"a 1"}}}` + "\n"
		other     = `{"Event":{"System":{"EventID":{"#text":7036},"Channel":"System"},"EventData":null}}` + "\n"
		dissected = `{"_recorddescriptor":["filesystem/windows/evtx",1],"ts":"2025-03-01T08:00:00.123457+00:00","EventID":4688,"EventRecordID":"7",` +
			`"Channel":"Security","NewProcessName":"C:\\a.exe","CommandLine":"a 1"}`
		bam    = `{"artifact":"bam","path":"\\Device\\HarddiskVolume2\\A.exe","time":"2025-03-01T08:00:00Z"}`
		regBAM = `{"background_activity_moderator":[{"executable":"\\Device\\HarddiskVolume2\\A.exe","timestamp":"2025-03-01T08:00:00+00:00"}]}`
	)
	for _, c := range []struct {
		peer               *peer
		ours, theirs, want string
	}{
		{evtxDump, process, dumped + other, "all 1 rows agree"},
		{dissect, process, dissected, "all 1 rows agree"},
		{regipy, bam, regBAM, "all 1 rows agree"},
		{evtxDump, process + process, dumped, "1 only in sanctum"},
		{evtxDump, process, dumped + dumped, "1 only in evtx_dump"},
		{evtxDump, process, strings.Replace(dumped, "a 1", "a 2", 1), "DIFFER: 0 agree"},
		{evtxDump, "", other, "DIFFER: 0 agree"},
	} {
		ours, theirs := filepath.Join(t.TempDir(), "ours"), filepath.Join(t.TempDir(), "theirs")
		testenv.WriteFile(t, ours, []byte(c.ours))
		testenv.WriteFile(t, theirs, []byte(c.theirs))
		var track track
		verdict, err := track.compare(race{peer: c.peer}, ours, theirs)
		if err != nil || !strings.Contains(verdict, c.want) || track.differ == strings.HasPrefix(c.want, "all") {
			t.Errorf("%s: got %q, error %v; want %q", c.peer.name, verdict, err, c.want)
		}
	}
}

func TestARowMustCarryItsInputsHash(t *testing.T) {
	ours, floor := filepath.Join(t.TempDir(), "ours"), filepath.Join(t.TempDir(), "floor")
	testenv.WriteFile(t, floor, []byte("aa\nbb\n"))
	for row, good := range map[string]bool{`{"source":{"sha256":"bb"}}`: true, `{"source":{"sha256":"b"}}`: false, `{}`: false, ``: false} {
		testenv.WriteFile(t, ours, []byte(row))
		if err := checkHash(ours, floor); (err == nil) != good {
			t.Errorf("%s: error %v", row, err)
		}
	}
}

func TestAFailedProgramIsNotTimed(t *testing.T) {
	self, err := os.Executable()
	testenv.Must(t, err)
	missing := filepath.Join(t.TempDir(), "missing")
	_, err = measure(t.Context(), order{Commands: [][]string{{self, missing}}, Env: []string{roleVariable + "=floor"}, Output: os.DevNull})
	if _, exited := errors.AsType[*exec.ExitError](err); !exited || !strings.Contains(err.Error(), missing) {
		t.Errorf("error %v", err)
	}
}

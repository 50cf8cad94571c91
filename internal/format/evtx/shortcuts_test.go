package evtx

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sanctum/sanctum/internal/format/wintypes"
)

// These tests hold each short cut against the general way.

func TestNarrow(t *testing.T) {
	const text = "The quick brown fox jumps over the lazy dog, 0123456789 times"
	for name, f := range map[string]func(out, utf16 []byte) bool{"narrow": narrow, "narrowWords": narrowWords} {
		for size := minNarrow; size <= len(text); size++ {
			// What lies around the text is not ASCII, and what lies around out must stay.
			in, out := wide("é" + text[:size] + "é")[2:][:2*size], bytes.Repeat([]byte{'#'}, size+2)
			if !f(out[1:][:size], in) || string(out) != "#"+text[:size]+"#" {
				t.Fatalf("%s of %d characters gave %q", name, size, out)
			}
			for bit := range 8 * len(in) {
				in[bit/8] ^= 1 << (bit % 8)
				if f(out[1:][:size], in) != (bit%16 < 7) {
					t.Fatalf("%s misjudges %q", name, wintypes.UTF16(in))
				}
				in[bit/8] ^= 1 << (bit % 8)
			}
		}
	}
}

func TestAppendGUID(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for range 1000 {
		var guid [16]byte
		_, _ = random.Read(guid[:]) // never fails
		if got, want := string(appendGUID([]byte("x"), &guid)), "x"+wintypes.GUID(guid); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestSysmonTime(t *testing.T) {
	for _, sample := range []string{"2024-02-29 23:59:59.999", "2023-12-31 00:00:00.000", "1601-01-01 10:20:30.001"} {
		if _, ok := sysmonTime(wide(sample)); !ok {
			t.Errorf("%s takes the slow way", sample)
		}
		for at := range sample {
			for c := range rune(0x140) {
				text := sample[:at] + string(c) + sample[at+1:]
				if got, ok := sysmonTime(wide(text)); ok && inRange(got) != parseTime([]byte(text)) {
					t.Fatalf("%q gave %v", text, got.Format(time.RFC3339Nano))
				}
			}
		}
	}
}

// checkShortcuts reads a chunk with a new parser and Fields, and with Pick and
// a parser that knows the templates of another chunk. It requires the same
// events, faults and spending.
func checkShortcuts(t *testing.T, known, chunk []byte) {
	selection := &Selection{Places: map[string]int{"A": 0, "B": 1, "N": 1, "param2": 2, "Binary": 3, "Computer": MaxPlaces - 1}}
	read := func(p *parser, pick func(*Event) (*Picked, error)) string {
		var out strings.Builder
		p.visit = func(e *Event) error {
			picked, err := pick(e)
			if err == nil {
				fmt.Fprintln(&out, e.Provider, e.Channel, e.Computer, e.ID, e.RecordID, e.Time, p.budget, picked.Found)
				for _, place := range []int{0, 1, 2, 3, MaxPlaces - 1} {
					fmt.Fprintln(&out, picked.Value(place))
				}
			}
			return err
		}
		report := p.readChunk(chunk, fileHeaderSize)
		return fmt.Sprintln(&out, report)
	}
	want := read(newParser(), func(e *Event) (*Picked, error) {
		fields, err := e.Fields()
		picked := new(Picked)
		for _, f := range slices.Backward(fields) {
			if place, ok := selection.Places[f.Name]; ok {
				picked.Found, picked.Values[place] = picked.Found|1<<place, f.Value
			}
		}
		return picked, err
	})
	warm := newParser()
	warm.visit = func(e *Event) error {
		_, err := e.Pick(&Selection{Places: map[string]int{"A": 5}})
		return err
	}
	warm.readChunk(known, fileHeaderSize)
	if got := read(warm, func(e *Event) (*Picked, error) { return e.Pick(selection) }); got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
}

func TestShortcutsOnEveryChangedByte(t *testing.T) {
	forms, _ := formsChunk()
	checkShortcuts(t, forms, forms)

	w := newBuilder()
	data := func(name string, content ...func()) func() {
		return w.elementWith("Data", "Name", w.text(name), content...)
	}
	w.record(w.instance(
		w.event(w.element("EventData", data("N", w.substitute(0)), data("C", func() { w.raw(tokenEntityRef); w.name("amp") }),
			data("B", w.substitute(1)), data("A", w.substitute(1)))),
		w.value(typeString, wide("first")), w.value(typeUint8, []byte{5})))
	known := w.chunk()
	for at := chunkHeaderSize; at < len(w.b); at++ {
		for _, bit := range []byte{1, tokenMore} {
			chunk := slices.Clone(known)
			chunk[at] ^= bit
			checkShortcuts(t, known, chunk)
		}
	}
}

func TestATemplateIsKnownInAnotherPlace(t *testing.T) {
	p := newParser()
	var templates []*template
	p.visit = func(e *Event) error { templates = append(templates, e.root.template); return nil }
	for before := range 2 {
		w := newBuilder()
		for range before {
			w.record(w.fragment(w.element("Other")))
		}
		w.record(w.instance(w.event()))
		p.readChunk(w.chunk(), fileHeaderSize)
	}
	if len(templates) != 2 || templates[0] != templates[1] {
		t.Errorf("templates %v", templates)
	}
}

// Each Security 4688 event asks for a time that it lacks.
func TestAbsentTimeDoesNotAllocate(t *testing.T) {
	var got time.Time
	if n := testing.AllocsPerRun(10, func() { got = Value{}.Time() }); n != 0 || !got.IsZero() {
		t.Errorf("%v after %v allocations", got, n)
	}
}

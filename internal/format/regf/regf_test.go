package regf

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/sanctum/sanctum/internal/synth/hivewriter"
	"github.com/sanctum/sanctum/internal/testenv"
)

var written = time.Date(2024, 5, 6, 7, 8, 9, 100, time.UTC)

var large = bytes.Repeat([]byte("0123456789"), 4000)

// sample has a key "Many" with that number of subkeys.
func sample(keys int) hivewriter.Hive {
	root := &hivewriter.Key{Name: "ROOT"}
	root.Set(`A\Béta`, written, hivewriter.String("Ω", "text"))
	root.Set(`A\Values`, written, hivewriter.DWord("dword", 7), hivewriter.QWord("qword", 1<<40), hivewriter.Binary("large", large))
	for i := range keys {
		root.Set(fmt.Sprintf(`Many\key%04d`, i), written, hivewriter.DWord("n", uint32(i)))
	}
	return hivewriter.Hive{Root: root, FileName: `\??\C:\Users\ann\ntuser.dat`, Written: written}
}

func mustOpen(t *testing.T, data []byte) *Hive {
	t.Helper()
	h, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestKeysAndValues(t *testing.T) {
	h := mustOpen(t, sample(1200).Bytes())
	values := h.Root().Subkey(`a\VALUES`)
	dword, _ := values.Value("DWORD").Uint()
	qword, _ := values.Value("qword").Uint()
	if dword != 7 || qword != 1<<40 || !bytes.Equal(values.Value("large").Data(), large) || !values.Written().Equal(written) {
		t.Errorf("wrong values: %d, %d, %v", dword, qword, values.Written())
	}
	beta := h.Root().Subkey("A").Subkeys()[0]
	if v := beta.AppendValues(nil)[0]; beta.Name() != "Béta" || v.Name() != "Ω" || v.Text() != "text" {
		t.Errorf("wrong names: %q, %q, %q", beta.Name(), v.Name(), v.Text())
	}
	if many := h.Root().Subkey("Many"); len(many.Subkeys()) != 1200 || !many.Subkey("key1199").Exists() {
		t.Error("a list of lists lost keys")
	}
	if absent := h.Root().Subkey(`no\such`); absent.Exists() || absent.Value("x").Data() != nil {
		t.Error("an absent key is not empty")
	}
	if broken, damage := h.Check(), h.TakeDamage(); broken != nil || damage != nil {
		t.Error(broken, damage)
	}
}

func TestListsWithoutHashes(t *testing.T) {
	for _, kind := range []string{"lf", "li"} {
		h := mustOpen(t, sample(3).Bytes())
		list := h.cell(le.Uint32(h.Root().Subkey("Many").cell[28:]))
		copy(list, kind)
		for i := range 3 {
			if kind == "lf" {
				copy(list[8+8*i:], "key0")
			} else {
				copy(list[4+4*i:], list[4+8*i:][:4])
			}
		}
		if got, damage := len(h.Root().Subkey("Many").Subkeys()), h.TakeDamage(); got != 3 || damage != nil {
			t.Errorf("%s: %d keys, %v", kind, got, damage)
		}
		h.Root().Subkey(`Many\key0001`).cell[72] = 2
		if h.Root().Subkey("Many").Subkeys(); kind == "lf" && h.TakeDamage() == nil {
			t.Error("a name shorter than its hint was not reported")
		}
	}
}

func TestDamagedListIsReportedAndSalvaged(t *testing.T) {
	for name, damage := range map[string]func(h *Hive, many Key, list []byte){
		"list wiped":     func(_ *Hive, _ Key, list []byte) { clear(list) },
		"count zeroed":   func(_ *Hive, many Key, _ []byte) { clear(many.cell[20:24]) },
		"both zeroed":    func(_ *Hive, many Key, _ []byte) { clear(many.cell[20:32]) },
		"count huge":     func(_ *Hive, many Key, _ []byte) { many.cell[23] = 0xff },
		"entry repeated": func(_ *Hive, _ Key, list []byte) { copy(list[4:12], list[12:]) },
		"entry is root":  func(h *Hive, _ Key, list []byte) { le.PutUint32(list[4:], h.root) },
		"name changed":   func(_ *Hive, many Key, _ []byte) { many.Subkeys()[2].cell[keyHeaderSize] = 'x' },
		"parent changed": func(_ *Hive, many Key, _ []byte) { many.Subkeys()[2].cell[17]++ },
		"root wiped":     func(h *Hive, _ Key, _ []byte) { clear(h.Root().cell) },
		"list holds itself": func(_ *Hive, many Key, list []byte) {
			copy(list, "ri")
			copy(list[4:8], many.cell[28:])
		},
	} {
		h := mustOpen(t, sample(5).Bytes())
		many := h.Root().Subkey("Many")
		damage(h, many, h.cell(le.Uint32(many.cell[28:])))
		if got, damage := len(h.Root().Subkey("Many").Subkeys()), h.TakeDamage(); got != 5 || damage == nil {
			t.Errorf("%s: %d keys, damage %v", name, got, damage)
		}
	}
}

func TestDamageThatNoChecksumCovers(t *testing.T) {
	h := mustOpen(t, sample(1).Bytes())
	a := h.Root().Subkey("A")
	text, qword := a.Subkeys()[0].AppendValues(nil)[0], a.Subkey("Values").Value("qword")
	copy(qword.cell[8:12], text.cell[8:])
	if text.Data(); text.Text() != "text" || h.TakeDamage() != nil {
		t.Error("reading a value twice counted as damage")
	}
	if qword.Data(); h.TakeDamage() == nil {
		t.Error("two values share their data unreported")
	}

	list := h.cell(le.Uint32(a.cell[28:]))
	values := a.Subkey("Values")
	clear(values.cell[36:44])
	if values.AppendValues(nil); h.TakeDamage() == nil {
		t.Error("the count and the list of values were zeroed unreported")
	}
	copy(list, "li")
	copy(list[8:12], list[12:])
	values.cell[keyHeaderSize+5] ^= 0x10
	if a.Subkey("Walues"); h.TakeDamage() != nil {
		t.Error("an absent key counted as damage")
	}
	if a.Subkey("Values").Exists() || h.TakeDamage() == nil {
		t.Error("a flipped bit hid a key unreported")
	}
}

func TestValueOfTwoKeys(t *testing.T) {
	h := mustOpen(t, sample(5).Bytes())
	owner, other := h.Root().Subkey(`A\Values`), h.Root().Subkey("Many").Subkeys()[0]
	owner.AppendValues(nil)
	if owner.AppendValues(nil); h.TakeDamage() != nil {
		t.Error("listing a key's values twice counted as damage")
	}
	copy(other.cell[36:44], owner.cell[36:44])
	if other.AppendValues(nil); h.TakeDamage() == nil {
		t.Error("two keys share their values unreported")
	}
}

func TestWipedHeader(t *testing.T) {
	data := sample(5).Bytes()
	clear(data[:binsStart])
	if h := mustOpen(t, data); h.Check() == nil || len(h.Root().Subkey("Many").Subkeys()) != 5 {
		t.Error("the keys were lost, or the damage was not reported")
	}
}

func TestSharedCellsCannotMultiplyWork(t *testing.T) {
	data := sample(1000).Bytes()
	h := mustOpen(t, data)
	shared := h.Root().Subkey(`A\Values`).cell[36:44]
	total := 0
	for _, key := range h.Root().Subkey("Many").Subkeys() {
		copy(key.cell[36:], shared)
		total += len(key.Value("large").Data())
	}
	if damage := h.TakeDamage(); total > workFactor*len(data)+workSlack || damage == nil || !strings.Contains(damage.Error(), "too many") {
		t.Errorf("read %d bytes from %d; damage %v", total, len(data), damage)
	}
}

func countTree(k Key) (keys, values int) {
	for _, v := range k.AppendValues(nil) {
		v.Data()
		values++
	}
	for _, sub := range k.Subkeys() {
		subKeys, subValues := countTree(sub)
		keys, values = keys+subKeys, values+subValues
	}
	return keys + 1, values
}

func TestWholeHivesAgreeWithLibregf(t *testing.T) {
	regfexport := testenv.Program(t, "regfexport", "libregf-utils")
	for _, name := range []string{"userassist/plaso-xp/NTUSER.DAT", "userassist/regipy-2024/NTUSER.DAT", "amcache/plaso-win10/Amcache.hve"} {
		path := testenv.Shared(t, "evidence", name)
		listing, err := exec.CommandContext(t.Context(), regfexport, path).Output()
		if err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		h := mustOpen(t, data)
		keys, values := countTree(h.Root())
		wantKeys, wantValues := bytes.Count(listing, []byte("\nKey path: ")), bytes.Count(listing, []byte("\nValue: "))
		if damage := h.TakeDamage(); keys != wantKeys || values != wantValues || damage != nil {
			t.Errorf("%s: %d of %d keys, %d of %d values, damage %v", name, keys, wantKeys, values, wantValues, damage)
		}
	}
}

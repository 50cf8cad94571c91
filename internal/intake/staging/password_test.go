package staging

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/sanctum/sanctum/internal/intake/archive"
	"github.com/sanctum/sanctum/internal/testenv"
)

func TestPasswordIsAskedForOnlyWhereNeeded(t *testing.T) {
	delivery := shell(t, writeCollection(t), `7z a $OUT/open.7z C; 7z a -p"$P" $OUT/a.7z C; 7z a -p"$P" -mhe $OUT/b.7z C
		7z a -p"$P" -mx=0 $OUT/c.7z C; zip -rP "$P" $OUT/d.zip C; 7z a -p"$P" -mem=AES256 $OUT/e.zip C`)
	without, wrong := list(t, delivery, archive.Unpacker{}), list(t, delivery, withPasswords("wrong"))
	for _, name := range []string{"a.7z", "b.7z", "c.7z", "d.zip", "e.zip"} {
		without.wantProblem(t, name+": "+archive.ErrPassword.Error())
		wrong.wantProblem(t, name+": "+archive.ErrWrongPassword.Error())
		_, err := Copy(t.Context(), filepath.Join(delivery, name), filepath.Join(t.TempDir(), name), archive.Unpacker{})
		if !errors.Is(err, archive.ErrPassword) {
			t.Errorf("copying %s: %v", name, err)
		}
	}
	if len(without.files) != len(collection) || len(wrong.files) != len(collection) {
		t.Errorf("the open archive gave %d and %d files", len(without.files), len(wrong.files))
	}
}

// Without the password, the file in data.7z decrypts to the end of a stream,
// as one in 256 does. The list of entries in names.7z decrypts to an empty one.
func TestEncryptionIsSeenWhateverAWrongKeyYields(t *testing.T) {
	const delivery = "testdata/unlucky-keys"
	without, with := list(t, delivery, archive.Unpacker{}), list(t, delivery, withPasswords("wrong", password))
	for _, name := range []string{"data.7z", "names.7z"} {
		without.wantProblem(t, name+": "+archive.ErrPassword.Error())
		if got := with.files[name+"/C/Windows/Prefetch/B.EXE-0A1B2C3D.pf"]; got != "the second" {
			t.Errorf("%s gave %q:\n%s", name, got, with.problems)
		}
	}
}

func TestFilesAddedWithAPasswordCostOnlyThemselves(t *testing.T) {
	delivery := shell(t, writeCollection(t), `7z a $OUT/x.7z C/Windows/Prefetch; 7z a -p"$P" $OUT/x.7z C/Windows/System32`)
	list(t, delivery, withPasswords("wrong", password)).wantCollection(t, "x.7z/%s")

	without := list(t, delivery, archive.Unpacker{})
	without.wantProblem(t, hivePath+": "+archive.ErrPassword.Error())
	if len(without.files) != 2 || without.losses == "" {
		t.Errorf("%d files, and the losses %q", len(without.files), without.losses)
	}
}

// Any key turns the start of a file that is not compressed into bytes.
func TestLargeStoredFileTellsPasswordsApart(t *testing.T) {
	dir, hive := t.TempDir(), strings.Repeat("the bytes of the hive, ", 200000)
	testenv.WriteFile(t, filepath.Join(dir, hivePath), []byte(hive))
	for script, wrongOnes := range map[string]int{
		`7z a -p"$P" -mx=0 $OUT/x.7z C; mv $OUT/x.7z $OUT/x`: 1,
		`zip -r0P "$P" $OUT/x.zip C; mv $OUT/x.zip $OUT/x`:   2000, // of which about eight pass the entry's own check
	} {
		var passwords []string
		for i := range wrongOnes {
			passwords = append(passwords, strconv.Itoa(i))
		}
		l := list(t, shell(t, dir, script), withPasswords(append(passwords, password)...))
		if l.files["x/"+hivePath] != hive {
			t.Errorf("%s: the hive is not whole:\n%s", script, l.problems)
		}
	}
}

func TestDamagedFileDoesNotLockTheRest(t *testing.T) {
	dir, large := t.TempDir(), strings.Repeat("the bytes of the hive, ", 200000)
	testenv.WriteFile(t, filepath.Join(dir, "C/a"), []byte(large))
	testenv.WriteFile(t, filepath.Join(dir, "C/b"), []byte(large+"and more"))
	for script, offset := range map[string]int{
		`7z a -p"$P" -mx=0 $OUT/x.7z C; mv $OUT/x.7z $OUT/x`:    len(large) - 1000,
		`7z a -p"$P" -ms=off $OUT/x.7z C; mv $OUT/x.7z $OUT/x`:  100,
		`zip -0P "$P" $OUT/x.zip C/a C/b; mv $OUT/x.zip $OUT/x`: len(large) - 1000,
		`zip -P "$P" $OUT/x.zip C/a C/b; mv $OUT/x.zip $OUT/x`:  1000,
	} {
		delivery := shell(t, dir, script)
		stored, err := os.ReadFile(filepath.Join(delivery, "x"))
		testenv.Must(t, err)
		stored[offset] ^= 1
		testenv.WriteFile(t, filepath.Join(delivery, "x"), stored)

		l := list(t, delivery, withPasswords("wrong", password))
		l.wantProblem(t, "x/C/a: ")
		if l.files["x/C/b"] != large+"and more" {
			t.Errorf("%s gave %d files:\n%s", script, len(l.files), l.problems)
		}
	}
}

// A wrong key makes about one block in 256 start as data that was stored, which any bytes are.
func TestFilesWithAnotherPasswordGiveNoNoise(t *testing.T) {
	const others = 1500
	dir, random := writeCollection(t), rand.NewChaCha8([32]byte{})
	for i := range others {
		data := make([]byte, 2000)
		_, _ = random.Read(data)
		testenv.WriteFile(t, filepath.Join(dir, fmt.Sprintf("other/%d", i)), append(data, make([]byte, 70000)...))
	}
	delivery := shell(t, dir, `7z a -panother -mx=1 -ms=off $OUT/x.7z other; 7z a -p"$P" -mhe $OUT/x.7z C`)
	l := list(t, delivery, withPasswords(password))
	l.wantProblem(t, "has another password")
	if len(l.files) != len(collection) {
		t.Errorf("%d files came out", len(l.files))
	}
}

func TestPasswordOutsideASCII(t *testing.T) {
	const typed = "пароль 密码 é"
	delivery := shell(t, writeCollection(t), `LC_ALL=C.UTF-8 7z a -p"`+typed+`" -mhe $OUT/x.7z C`)
	list(t, delivery, withPasswords(typed)).wantCollection(t, "x.7z/%s")
}

func TestFirstPasswordOfSeveralOpensItsFiles(t *testing.T) {
	delivery := shell(t, writeCollection(t), `7z a -p"$P" $OUT/x.7z `+hivePath+`
		mkdir later; for name in 1 2 3 4 5; do echo $name >later/$name; done; 7z a -panother -ms=off $OUT/x.7z later`)
	l := list(t, delivery, withPasswords(password))
	l.wantProblem(t, "later/1: it is damaged, or has another password")
	if len(l.files) != 1 || l.files["x.7z/"+hivePath] != collection[hivePath] {
		t.Errorf("%d files came out:\n%s", len(l.files), l.problems)
	}
}

// The list of entries in names.7z has no checksum, and the password "wrong" decrypts it to an empty one.
func TestArchivesWrittenByPy7zr(t *testing.T) {
	l := list(t, "testdata/py7zr", withPasswords("wrong", password))
	l.wantProblem(t, "brotli.7z: compressed with Brotli")
	for _, name := range []string{"names.7z", "ppmd.7z"} {
		if got := l.files[name+"/C/Windows/Prefetch/B.EXE-0A1B2C3D.pf"]; got != "the second" {
			t.Errorf("%s gave %q:\n%s", name, got, l.problems)
		}
	}
}

func TestStartOfADamagedFileIsKeptIfItIsNoNoise(t *testing.T) {
	var text strings.Builder
	for i := range 200000 {
		fmt.Fprintln(&text, i*i)
	}
	dir := t.TempDir()
	testenv.WriteFile(t, filepath.Join(dir, "large"), []byte(text.String()))
	testenv.WriteFile(t, filepath.Join(dir, "small"), []byte(text.String()[:200000]))
	testenv.WriteFile(t, filepath.Join(dir, "first"), []byte("a file that proves the password"))
	for name, script := range map[string]string{
		"large": `7z a -p"$P" $OUT/x.7z first; 7z a -p"$P" $OUT/x.7z large`,
		"small": `7z a -p"$P" $OUT/x.7z first; 7z a -md=64k $OUT/x.7z small`,
	} {
		path := filepath.Join(shell(t, dir, script), "x.7z")
		stored, err := os.ReadFile(path)
		testenv.Must(t, err)
		clear(stored[len(stored)*9/10:][:1000])
		testenv.WriteFile(t, path, stored)

		l := list(t, filepath.Dir(path), withPasswords(password))
		l.wantProblem(t, "x.7z/"+name+": ")
		if !strings.HasPrefix(l.files["x.7z/"+name], text.String()[:50000]) {
			t.Errorf("%d bytes of %s were kept:\n%s", len(l.files["x.7z/"+name]), name, l.problems)
		}
	}
}

func TestCopySaysWhyAnInnerArchiveStaysPacked(t *testing.T) {
	delivery := shell(t, writeCollection(t), `7z a -panother inner.7z C; 7z a $OUT/x.7z inner.7z C`)
	copied, err := Copy(t.Context(), delivery, filepath.Join(t.TempDir(), "copy"), withPasswords(password))
	testenv.Must(t, err)
	if len(copied.Left) != 1 || !strings.HasSuffix(copied.Left[0].Cause, archive.ErrWrongPassword.Error()) {
		t.Errorf("left %v", copied.Left)
	}
}

func TestCancellingStopsAListOfPasswords(t *testing.T) {
	delivery := shell(t, writeCollection(t), `7z a -p"$P" $OUT/x.7z C`)
	ctx, cancel := context.WithCancel(t.Context())
	offered := 0
	passwords := func(string) iter.Seq[string] {
		return func(yield func(string) bool) {
			cancel()
			for range 10 {
				offered++
				if !yield("wrong") {
					return
				}
			}
		}
	}
	_, err := Copy(ctx, delivery, filepath.Join(t.TempDir(), "copy"), archive.Unpacker{Passwords: passwords})
	if !errors.Is(err, context.Canceled) || offered != 1 {
		t.Errorf("%d passwords were taken, and the error is %v", offered, err)
	}
}

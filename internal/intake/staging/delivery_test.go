package staging

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sanctum/sanctum/internal/intake/archive"
	"github.com/sanctum/sanctum/internal/intake/layout"
	"github.com/sanctum/sanctum/internal/testenv"
)

func TestEveryContainerGivesTheSameFiles(t *testing.T) {
	for name, tc := range map[string]struct{ script, pattern string }{
		"7z":              {`7z a $OUT/x.7z C`, "x.7z/%s"},
		"7z, not solid":   {`7z a -ms=off -m0=LZMA $OUT/x.7z C`, "x.7z/%s"},
		"7z, PPMd":        {`7z a -m0=PPMd $OUT/x.7z C`, "x.7z/%s"},
		"7z, bzip2":       {`7z a -m0=BZip2 $OUT/x.7z C`, "x.7z/%s"},
		"7z, Deflate64":   {`7z a -m0=Deflate64 $OUT/x.7z C`, "x.7z/%s"},
		"7z, BCJ2":        {`7z a -mf=BCJ2 $OUT/x.7z C`, "x.7z/%s"},
		"7z, split":       {`7z a -mx=0 -v100k $OUT/x.7z C`, "x.7z.001/%s"},
		"7z, password":    {`7z a -p"$P" $OUT/x.7z C`, "x.7z/%s"},
		"7z, names too":   {`7z a -p"$P" -mhe $OUT/x.7z C`, "x.7z/%s"},
		"7z, stored":      {`7z a -p"$P" -mx=0 $OUT/x.7z C`, "x.7z/%s"},
		"Deflate64":       {`7z a -mm=Deflate64 $OUT/x.zip C`, "x.zip/%s"},
		"ZipCrypto":       {`7z a -p"$P" $OUT/x.zip C`, "x.zip/%s"},
		"Info-ZIP":        {`zip -rP "$P" $OUT/x.zip C`, "x.zip/%s"},
		"AES-128":         {`7z a -p"$P" -mem=AES128 -mm=LZMA $OUT/x.zip C`, "x.zip/%s"},
		"AES-256":         {`7z a -p"$P" -mem=AES256 $OUT/x.zip C`, "x.zip/%s"},
		"tar.xz":          {`tar c C | xz >$OUT/x.tar.xz`, "x.tar.xz/%s"},
		"tar.bz2":         {`tar c C | bzip2 >$OUT/x.tbz2`, "x.tbz2/%s"},
		"tar.zst":         {`tar c C | zstd >$OUT/x.tar.zst`, "x.tar.zst/%s"},
		"sparse tar":      {`fallocate -d ` + logPath + `; tar cSf $OUT/x.tar C`, "x.tar/%s"},
		"tars end to end": {`(tar c C/Windows/Prefetch; tar c C/Windows/System32) >$OUT/x.tar`, "x.tar/%s"},
		"7z in a zip":     {`7z a in.7z C; zip $OUT/x.zip in.7z`, "x.zip/in.7z/%s"},
		"zip in a 7z":     {`zip -r in.zip C; 7z a $OUT/x.7z in.zip`, "x.7z/in.zip/%s"},
		"locked data.zip": {`zip -r data.zip C; 7z a -p"$P" -mem=AES256 $OUT/x.zip data.zip`, "x.zip/data.zip/%s"},
		"three deep":      {`tar c C | xz >a.txz; 7z a b.7z a.txz; zip $OUT/x.zip b.7z`, "x.zip/b.7z/a.txz/%s"},
		"gzipped zip":     {`zip -r x.zip C; gzip <x.zip >$OUT/x.zip.gz`, "x.zip.gz/x.zip/%s"},
		"each gzipped":    {`gzip -r C; mv C $OUT`, "%s.gz"},
		"each as xz":      {`find C -type f -exec xz {} +; zip -r $OUT/x.zip C`, "x.zip/%s.xz"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			delivery, with := shell(t, writeCollection(t), tc.script), withPasswords("wrong", password)
			list(t, delivery, with).wantCollection(t, tc.pattern)
			listCopy(t, delivery, with).wantCollection(t, tc.pattern)
		})
	}
}

func TestWhatUnpackingLosesReachesTheCase(t *testing.T) {
	for name, tc := range map[string]struct{ script, cause string }{
		"cut tar.zst": {`tar c --sort=name C | head -c 100000 | zstd >$OUT/x`, "the rest of the archive cannot be read"},
		"altered 7z":  {`7z a -mx=0 x.7z C; sed 's/the second/the Second/' x.7z >$OUT/x`, "B.EXE-0A1B2C3D.pf: its bytes do not match"},
		"altered AES": {`7z a -mx=0 -p"$P" -mem=AES256 x.zip C; printf XXXX | dd of=x.zip bs=1 seek=90000 conv=notrunc; mv x.zip $OUT`, "SYSTEM: its bytes do not match"},
		"link":        {`ln -s elsewhere C/Windows/Prefetch/L.pf; tar c C | xz >$OUT/x`, "L.pf: a link"},
		"leads out":   {`tar cP C --transform 's,.*/B,../B,' | xz >$OUT/x`, "leads out of the archive"},
	} {
		t.Run(name, func(t *testing.T) {
			delivery := shell(t, writeCollection(t), tc.script)
			for _, l := range []listing{list(t, delivery, withPasswords(password)), listCopy(t, delivery, withPasswords(password))} {
				l.wantProblem(t, tc.cause)
				if l.losses == "" || len(l.files) < 2 {
					t.Errorf("%d files, and the losses %q", len(l.files), l.losses)
				}
			}
		})
	}
}

// Wherever the reader lands, each later file is read or the host has a loss.
func TestShortTarEntryHidesNothing(t *testing.T) {
	var later []byte
	for _, name := range slices.Sorted(maps.Keys(collection)) {
		data := collection[name][:min(len(collection[name]), 2500)]
		later = append(later, tarEntry(t, name, int64(len(data)), data+string(make([]byte, -len(data)&511)))...)
	}
	dir, resumed := t.TempDir(), 0
	for lack := int64(256); lack < int64(len(later))+2048; lack += 256 {
		short := tarEntry(t, "C/Windows/Prefetch/SHORT.pf", 512+lack, strings.Repeat("s", 512))
		testenv.WriteFile(t, filepath.Join(dir, "x.tar"), slices.Concat(short, later, make([]byte, 10240)))
		c, err := layout.Open(dir)
		l := listingOf(t, c, err)
		if !strings.Contains(l.problems, "SHORT.pf") || l.losses == "" {
			t.Errorf("%d bytes short: %d files, and the problems %q", lack, len(l.files), l.problems)
		}
		if l.files["x.tar/"+logPath] == collection[logPath][:2500] {
			resumed++
		}
	}
	if resumed < len(later)/256/2 {
		t.Errorf("the last file was read only %d times", resumed)
	}
}

func TestTarInsideATarIsNoDamage(t *testing.T) {
	delivery := shell(t, writeCollection(t), `tar cf in.tar C; tar cf $OUT/x.tar in.tar`)
	list(t, delivery, archive.Unpacker{}).wantCollection(t, "x.tar/in.tar/%s")
}

// writeChunked stores a file as a Velociraptor server does.
func writeChunked(t *testing.T, path string, data []byte) {
	t.Helper()
	var stored, index bytes.Buffer
	offset := 0
	for chunk := range slices.Chunk(data, 64<<10) {
		start := stored.Len()
		w := zlib.NewWriter(&stored)
		_, err := w.Write(chunk)
		testenv.Must(t, errors.Join(err, w.Close()))
		testenv.Must(t, binary.Write(&index, binary.LittleEndian, [5]int64{int64(offset), int64(start), int64(stored.Len() - start), int64(len(chunk))}))
		offset += len(chunk)
	}
	testenv.WriteFile(t, path, stored.Bytes())
	testenv.WriteFile(t, path+".chunk", index.Bytes())
}

func TestVelociraptorChunks(t *testing.T) {
	const uploads = "clients/C.0123456789abcdef/collections/F.CV1/uploads/auto/"
	store := t.TempDir()
	for name, data := range collection {
		writeChunked(t, filepath.Join(store, uploads, name), []byte(data))
	}
	list(t, store, archive.Unpacker{}).wantCollection(t, uploads+"%s")
	list(t, shell(t, store, `zip -r $OUT/x.zip clients`), archive.Unpacker{}).wantCollection(t, "x.zip/"+uploads+"%s")

	hive := filepath.Join(store, uploads, hivePath)
	stored, index := testenv.ReadFile(t, hive), testenv.ReadFile(t, hive+".chunk")
	changed := func(at int, value uint64) []byte {
		return slices.Concat(index[:at], binary.LittleEndian.AppendUint64(nil, value), index[at+8:])
	}
	lastLength := len(index) - 16
	for cause, files := range map[string][2][]byte{
		"shorter":      {stored[:len(stored)/2], index},
		"only part":    {stored, index[:80]},
		"out of order": {stored, changed(40, 7)},
		"encrypted":    {stored, changed(32, 1)},
		"longer":       {stored, changed(lastLength, 5)},
		"expands":      {stored, changed(lastLength, 1<<31)},
	} {
		testenv.WriteFile(t, hive, files[0])
		testenv.WriteFile(t, hive+".chunk", files[1])
		if l := list(t, store, archive.Unpacker{}); !strings.Contains(l.problems+l.files[uploads+hivePath], cause) {
			t.Errorf("want %q, got %q and %.80q", cause, l.problems, l.files[uploads+hivePath])
		}
	}
}

func TestCancelledUnpackingLeavesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	casesRoot, delivery := t.TempDir(), shell(t, writeCollection(t), `7z a $OUT/x.7z C`)
	_, err := Add(casesRoot, "acme", "delivery", func(dest string) error {
		_, err := Copy(ctx, delivery, dest, archive.Unpacker{Progress: func(_, _ int64) { cancel() }})
		return err
	})
	if left, _ := os.ReadDir(casesRoot); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("%v, leaving %v", err, left)
	}
}

func TestManifestFormatIsFrozen(t *testing.T) {
	frozen := testenv.ReadFile(t, "testdata/sanctum-unpacked-v1.json")
	var m archive.Manifest
	testenv.Must(t, json.Unmarshal(frozen, &m))
	if again, err := json.MarshalIndent(m, "", "  "); err != nil || string(again)+"\n" != string(frozen) {
		t.Errorf("%v:\n%s", err, again)
	}
	folder := writeCollection(t)
	testenv.WriteFile(t, filepath.Join(folder, archive.ManifestName), frozen)
	if l := list(t, folder, archive.Unpacker{}); l.losses != "C/Windows/Prefetch/L.pf [prefetch]\n" || len(l.files) != len(collection) {
		t.Errorf("%d files, and the losses %q", len(l.files), l.losses)
	}
}

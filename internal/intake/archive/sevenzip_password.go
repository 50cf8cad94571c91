package archive

import (
	"cmp"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/bodgit/sevenzip"
)

// maxProbeSearch is how many blocks are searched for small files to try a password on.
const maxProbeSearch = 64

// A sevenZipProbe is a file, and how much of it tells passwords apart.
type sevenZipProbe struct {
	file *sevenzip.File
	size int64
}

// chooseKey returns the key of the first password that opens the archive.
func (u *unpacking) chooseKey(opens func(key *sevenZipKey) bool) (*sevenZipKey, error) {
	var key *sevenZipKey
	_, err := u.choosePassword(func(password string) bool {
		key = &sevenZipKey{password: password}
		return opens(key)
	})
	if err != nil {
		return nil, err
	}
	return key, nil
}

// unlock tries the passwords on a few files. The first of files is encrypted.
func (u *unpacking) unlock(files []*sevenzip.File) (*sevenZipKey, error) {
	var probes []sevenZipProbe
	var refusal error
	wrongKey := &sevenZipKey{}
	for _, f := range u.filesToProbe(files) {
		switch err := u.readProbe(sevenZipProbe{f, probeSize}, wrongKey); {
		case isRefusal(err):
			refusal = err
		case err == nil: // it is not compressed, so only its checksum can tell
			probes = append(probes, sevenZipProbe{f, math.MaxInt64})
		default:
			probes = append(probes, sevenZipProbe{f, probeSize})
		}
	}
	if len(probes) == 0 {
		return nil, refusal
	}
	return u.chooseKey(func(key *sevenZipKey) bool {
		return slices.ContainsFunc(probes, func(probe sevenZipProbe) bool { return u.readProbe(probe, key) == nil })
	})
}

// filesToProbe returns the first file and the smallest that start other encrypted blocks, by size.
func (u *unpacking) filesToProbe(files []*sevenzip.File) []*sevenzip.File {
	starts := slices.DeleteFunc(blockStarts(files), func(f *sevenzip.File) bool {
		_, err := u.openSevenZipFile(f, nil)
		return !errors.Is(err, errNoKey)
	})
	bySize := func(a, b *sevenzip.File) int { return cmp.Compare(a.UncompressedSize, b.UncompressedSize) }
	if len(starts) > maxProbes {
		slices.SortStableFunc(starts[1:], bySize)
		starts = starts[:maxProbes]
	}
	slices.SortStableFunc(starts, bySize)
	return starts
}

func blockStarts(files []*sevenzip.File) (starts []*sevenzip.File) {
	for _, f := range files {
		if hasData(f) && (starts == nil || f.Stream != starts[len(starts)-1].Stream) {
			starts = append(starts, f)
		}
		if len(starts) == maxProbeSearch {
			break
		}
	}
	return starts
}

// readProbe does not close the file, or the library would keep its dictionary and its key for a later one.
func (u *unpacking) readProbe(probe sevenZipProbe, key *sevenZipKey) error {
	r, err := u.openSevenZipFile(probe.file, key)
	if err == nil {
		_, err = io.Copy(io.Discard, io.LimitReader(r, probe.size))
	}
	return err
}

package archive

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/bodgit/sevenzip"
)

// maxSevenZipDirectory bounds the list of entries, which is compressed and is loaded whole.
const maxSevenZipDirectory = 128 << 20

// A sevenZip is an archive that is being unpacked. Files that were added to it
// later may be encrypted where the others are not.
type sevenZip struct {
	*unpacking
	files []*sevenzip.File
	// key is nil until something that is encrypted was met.
	key *sevenZipKey
	// locked is why there is no key, once one was asked for.
	locked error
	// refusal is why the settings of a block were refused.
	refusal error
	// anyOpened is whether a file with data could be opened. If not, the archive is refused whole.
	anyOpened bool
}

func (u *unpacking) unpackSevenZip(stored *io.SectionReader) error {
	z := &sevenZip{unpacking: u}
	if err := z.readDirectory(stored); err != nil {
		return err
	}
	var block solidBlock
	for i, f := range z.files {
		switch {
		case u.failure != nil:
			return u.failure
		case f.FileInfo().IsDir():
			u.addFolder(f.Name)
		case !hasData(f):
			z.add(i, &solidBlock{})
		default:
			if f.Stream != block.number {
				block = solidBlock{number: f.Stream}
			}
			z.add(i, &block)
		}
	}
	if z.anyOpened {
		return nil
	}
	return cmp.Or(z.locked, z.refusal)
}

// readDirectory asks for a password only if the list of entries is encrypted.
func (z *sevenZip) readDirectory(stored *io.SectionReader) error {
	read := func(key *sevenZipKey) error {
		r, err := withCoderLimits(maxSevenZipDirectory, key, func() (*sevenzip.Reader, error) {
			return sevenzip.NewReader(stored, stored.Size())
		})
		if err == nil {
			z.files = r.File
		}
		return err
	}
	err := read(nil)
	switch {
	case errors.Is(err, errNoKey):
		// One wrong key in 65,536 yields an empty list, and not every writer gives the list a checksum.
		z.key, err = z.chooseKey(func(key *sevenZipKey) bool { return read(key) == nil && len(z.files) > 0 })
	case err != nil && !isRefusal(err):
		err = fmt.Errorf("a 7z archive that is cut short, damaged or lacks a part (%s)", CauseOf(err))
	}
	return err
}

// A solidBlock is the one stream that a run of files shares.
type solidBlock struct {
	number int
	// last is closed only when another file of the block is opened, since the
	// library then keeps the block's dictionary for as long as the archive.
	last io.Closer
	// broken is why no later file can be reached.
	broken error
	// unproven is true for an encrypted block until one of its files has come out whole.
	unproven bool
}

func (z *sevenZip) add(index int, block *solidBlock) {
	f := z.files[index]
	m := member{size: int64(min(f.UncompressedSize, 1<<62)), checksum: f.CRC32}
	if f.Mode()&fs.ModeSymlink != 0 {
		m.refusal = causeLink
	}
	passedOver := true
	err := z.addFile(f.Name, m, func() (io.Reader, error) {
		if block.broken != nil {
			return nil, block.broken
		}
		passedOver = false
		return z.open(index, block)
	})
	_, misnamed := errors.AsType[*fs.PathError](err)
	switch {
	case block.broken != nil:
	case misnamed, passedOver && err == nil:
		// To skip a file takes as long as to write it.
		block.broken = z.budget.spend(m.size)
	case err == nil:
		block.unproven = false
	case !errors.Is(err, errChecksum):
		block.broken = err
	}
}

func (z *sevenZip) open(index int, block *solidBlock) (io.Reader, error) {
	if block.last != nil {
		block.last.Close()
	}
	r, err := z.unlockAndOpen(index)
	block.last = r
	block.unproven = block.unproven || z.key != nil && z.key.used
	z.anyOpened = z.anyOpened || err == nil && hasData(z.files[index])
	switch {
	case isRefusal(err):
		z.refusal = err
		return nil, err
	case !block.unproven:
		return r, err
	case err != nil:
		return nil, unproven(err)
	default:
		return &unprovenReader{r: r}, nil
	}
}

// unlockAndOpen asks for a password when it meets the first file that is encrypted.
func (z *sevenZip) unlockAndOpen(index int) (io.ReadCloser, error) {
	r, err := z.openSevenZipFile(z.files[index], z.key)
	if !errors.Is(err, errNoKey) {
		return r, err
	}
	if z.locked == nil {
		z.key, z.locked = z.unlock(z.files[index:])
	}
	if z.locked != nil {
		return nil, z.locked
	}
	return z.openSevenZipFile(z.files[index], z.key)
}

func (u *unpacking) openSevenZipFile(f *sevenzip.File, key *sevenZipKey) (io.ReadCloser, error) {
	r, err := withCoderLimits(zeroDiscount*u.budget.room(), key, f.Open)
	if err != nil {
		return nil, err
	}
	data := exactReader{r, int64(min(f.UncompressedSize, 1<<62))}
	if f.CRC32 == 0 { // which is what the library gives where there is none
		return readCloser{&data, r}, nil
	}
	return readCloser{&checkedReader{exactReader: data, want: f.CRC32}, r}, nil
}

func hasData(f *sevenzip.File) bool { return f.UncompressedSize > 0 }

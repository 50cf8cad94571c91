package archive

import (
	"archive/zip"
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/bodgit/sevenzip"
	"github.com/stangelandcl/ppmd"
	"github.com/ulikunitz/xz/lzma"
)

// The 7z library allocates whatever an archive asks for, up to 4 GiB for each
// of 64 coders in a chain. These coders take the place of its own, with limits.

// sideDictionaries is room for the small streams that BCJ2 keeps beside the main one.
const sideDictionaries = 16 << 20

var (
	errCoder      = errors.New("the settings of its compression are damaged")
	errForkMethod = errors.New("compressed with Brotli or LZ4, which are not read: unpack the archive first")
)

// coderLimits are what the chain that is being opened may still ask for, and its key.
// The library has one table of coders and passes them no context.
var coderLimits struct {
	sync.Mutex
	memory, size int64
	key          *sevenZipKey
}

// withCoderLimits runs a call that opens one chain of coders, none of which may yield over maxSize bytes.
// The key may be nil.
func withCoderLimits[T any](maxSize int64, key *sevenZipKey, open func() (T, error)) (T, error) {
	registerCoders()
	coderLimits.Lock()
	defer coderLimits.Unlock()
	coderLimits.memory, coderLimits.size = maxDictionary+sideDictionaries, maxSize
	coderLimits.key = key
	if key != nil {
		key.used = false
	}
	defer func() { coderLimits.key = nil }()
	result, err := open()
	for _, refusal := range refusals {
		if errors.Is(err, refusal) {
			return result, refusal // without the library's words around it
		}
	}
	return result, err
}

// refusals follow from a block's settings, so no password changes them.
var refusals = []error{errDictionary, ErrExpansion, errCoder, errKeySettings, errForkMethod}

func isRefusal(err error) bool { return slices.Contains(refusals, err) }

func reserve(memory int64) error {
	coderLimits.memory -= memory
	if memory > maxDictionary || coderLimits.memory < 0 {
		return errDictionary
	}
	return nil
}

// reserveDictionary grants no more than the size of the data, since no match can reach further.
func reserveDictionary(asked, size int64) (int64, error) {
	granted := max(min(asked, size), lzma.MinDictCap)
	return granted, reserve(granted)
}

type coder func(r *bufio.Reader, properties []byte, size int64) (io.Reader, error)

var registerCoders = sync.OnceFunc(func() {
	for id, open := range map[string]coder{
		"\x03\x01\x01":     openLZMACoder,
		"\x21":             openLZMA2Coder,
		"\x03\x04\x01":     openPPMdCoder,
		"\x04\x01\x08":     zipCoder(zip.Deflate, 0),
		"\x04\x01\x09":     zipCoder(methodDeflate64, 0),
		"\x04\x02\x02":     zipCoder(methodBzip2, 0),
		"\x06\xf1\x07\x01": openAESCoder,
		"\x04\xf7\x11\x01": zipCoder(methodZstd, maxDictionary),
		"\x04\xf7\x11\x02": refuseCoder,
		"\x04\xf7\x11\x04": refuseCoder,
	} {
		sevenzip.RegisterDecompressor([]byte(id), open.decompressor)
	}
})

func (open coder) decompressor(properties []byte, size uint64, inputs []io.ReadCloser) (io.ReadCloser, error) {
	switch {
	case len(inputs) != 1:
		return nil, errCoder
	case size > uint64(coderLimits.size):
		return nil, ErrExpansion
	}
	r, err := open(bufio.NewReaderSize(inputs[0], compressedBuffer), properties, int64(size))
	if err != nil {
		return nil, err
	}
	return readCloser{decoderReader{r}, inputs[0]}, nil
}

func zipCoder(method uint16, memory int64) coder {
	return func(r *bufio.Reader, _ []byte, size int64) (io.Reader, error) {
		if err := reserve(memory); err != nil {
			return nil, err
		}
		return decompressors[method](r, size)
	}
}

// refuseCoder is for methods that only forks of 7-Zip write.
func refuseCoder(*bufio.Reader, []byte, int64) (io.Reader, error) { return nil, errForkMethod }

func openLZMACoder(r *bufio.Reader, properties []byte, size int64) (io.Reader, error) {
	if len(properties) != 5 {
		return nil, errCoder
	}
	dictionary, err := reserveDictionary(int64(binary.LittleEndian.Uint32(properties[1:])), size)
	if err != nil {
		return nil, err
	}
	return openLZMA(r, binary.LittleEndian.AppendUint32([]byte{properties[0]}, uint32(dictionary)), size)
}

func openLZMA2Coder(r *bufio.Reader, properties []byte, size int64) (io.Reader, error) {
	if len(properties) != 1 {
		return nil, errCoder
	}
	asked, err := lzma.DecodeDictCap(properties[0])
	if err != nil {
		return nil, errCoder
	}
	dictionary, err := reserveDictionary(asked, size)
	if err != nil {
		return nil, err
	}
	return lzma.Reader2Config{DictCap: int(dictionary)}.NewReader2(r)
}

// openPPMdCoder allows the padding that py7zr writes after the settings.
func openPPMdCoder(r *bufio.Reader, properties []byte, size int64) (io.Reader, error) {
	if len(properties) < 5 {
		return nil, errCoder
	}
	memory := int64(binary.LittleEndian.Uint32(properties[1:]))
	if err := reserve(memory); err != nil {
		return nil, err
	}
	model, err := ppmd.NewH7zReader(r, int(properties[0]), int(memory), int(size))
	return &ppmdReader{model: &model}, err
}

// A ppmdReader turns the panics that damaged data causes in the library into errors.
type ppmdReader struct {
	model io.Reader
	err   error
}

func (r *ppmdReader) Read(p []byte) (n int, err error) {
	defer func() {
		if recover() != nil {
			r.err = errors.New("the PPMd data is damaged")
			n, err = 0, r.err
		}
	}()
	if r.err != nil {
		return 0, r.err
	}
	return r.model.Read(p)
}

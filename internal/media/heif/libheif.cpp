//go:build cgo

#include <dlfcn.h>

#include <cstring>
#include <memory>
#include <stdexcept>

namespace {

// The part of libheif's C interface that we call, which is the same in every 1.x since 1.8.
struct Error {
    int code, subcode;
    const char *message;
};
const int format_hevc = 1, colorspace_rgb = 1, chroma_rgba = 11, channel_interleaved = 10;

const char *(*get_version)();
int (*have_decoder_for_format)(int);
void *(*context_alloc)();
void (*context_free)(void *);
Error (*context_read_from_memory_without_copy)(void *, const void *, size_t, const void *);
Error (*context_get_primary_image_handle)(void *, void **);
void (*image_handle_release)(void *);
Error (*decode_image)(void *, void **, int, int, const void *);
int (*image_get_width)(void *, int);
int (*image_get_height)(void *, int);
int (*image_get_bits_per_pixel_range)(void *, int);
const char *(*image_get_plane_readonly)(void *, int, int *);
void (*image_release)(void *);

const char *const library_names[] = {"libheif.so.1", "libheif.1.dylib", "/opt/homebrew/lib/libheif.1.dylib"};

#define BIND(name) (name = reinterpret_cast<decltype(name)>(dlsym(library, "heif_" #name)))

bool bind_all(void *library) {
    return BIND(get_version) && BIND(have_decoder_for_format) && BIND(context_alloc) && BIND(context_free) &&
           BIND(context_read_from_memory_without_copy) && BIND(context_get_primary_image_handle) &&
           BIND(image_handle_release) && BIND(decode_image) && BIND(image_get_width) && BIND(image_get_height) &&
           BIND(image_get_bits_per_pixel_range) && BIND(image_get_plane_readonly) && BIND(image_release);
}

void check(Error error) {
    if (error.code != 0) {
        throw std::runtime_error("libheif refuses the file");
    }
}

} // namespace

// setcv_heif_load loads the library. It returns its version, or NULL if it cannot decode HEIC.
extern "C" const char *setcv_heif_load(void) {
    for (const char *name : library_names) {
        void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
        if (!library || !bind_all(library)) {
            continue;
        }
        // From 1.13 on, this loads the decoders that come as plugins.
        Error (*init)(void *);
        if (BIND(init)) {
            init(nullptr);
        }
        return have_decoder_for_format(format_hevc) ? get_version() : nullptr;
    }
    return nullptr;
}

// setcv_heif_decode writes the main picture to pixels as 8-bit RGBA. It fails unless the picture has that size.
extern "C" bool setcv_heif_decode(const unsigned char *data, size_t size, unsigned char *pixels, int width, int height) try {
    typedef std::unique_ptr<void, void (*)(void *)> Owned;
    void *primary = nullptr, *decoded = nullptr;
    Owned context(context_alloc(), context_free);
    check(context_read_from_memory_without_copy(context.get(), data, size, nullptr));
    check(context_get_primary_image_handle(context.get(), &primary));
    Owned handle(primary, image_handle_release);
    check(decode_image(primary, &decoded, colorspace_rgb, chroma_rgba, nullptr));
    Owned image(decoded, image_release);
    int stride = 0;
    const char *rows = image_get_plane_readonly(decoded, channel_interleaved, &stride);
    if (!rows || image_get_width(decoded, channel_interleaved) != width || image_get_height(decoded, channel_interleaved) != height ||
        image_get_bits_per_pixel_range(decoded, channel_interleaved) != 8) {
        return false;
    }
    for (size_t y = 0; y < size_t(height); y++) {
        memcpy(pixels + y * 4 * width, rows + y * stride, 4 * width);
    }
    return true;
} catch (const std::exception &) {
    return false;
}

//go:build cgo

#include "shim.h"

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgcodecs.hpp>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "guard.hpp"

static cv::Mat &as_mat(void *mat) { return *static_cast<cv::Mat *>(mat); }

// libjpeg, libpng and parts of OpenCV print to C's and C++'s error streams,
// whatever the log level. Go writes to the descriptor, which stays as it is.
static void silence_error_streams() {
    std::cerr.rdbuf(nullptr);
#if defined(__GLIBC__) || defined(__APPLE__)
    static FILE *const terminal = stderr;
    if (FILE *nowhere = fopen("/dev/null", "we")) {
        stderr = nowhere;
    }
    // The last words of an uncaught exception must still be heard.
    static const std::terminate_handler report = std::set_terminate([] {
        stderr = terminal;
        report();
    });
#endif
}

void setcv_quiet(void) {
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    silence_error_streams();
}

void setcv_set_threads(int n) { cv::setNumThreads(n); }

void setcv_limit_heaps(int n) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, n);
#else
    (void)n;
#endif
}

const char *setcv_version(void) {
    static const std::string version = cv::getVersionString();
    return version.c_str();
}

const char *setcv_build_information(void) { return cv::getBuildInformation().c_str(); }

namespace {

// Lender gives the caller's memory to the first Mat that fits it exactly. Handing
// imdecode a view would be simpler, but 4.6 then reports no failure.
class Lender : public cv::MatAllocator {
  public:
    Lender(void *room, size_t size) : room(room), size(size) {}

    cv::UMatData *allocate(int dims, const int *sizes, int type, void *data, size_t *step, cv::AccessFlag access,
                           cv::UMatUsageFlags usage) const override {
        if (room && dims == 2 && size_t(sizes[0]) * sizes[1] * CV_ELEM_SIZE(type) == size) {
            step[1] = CV_ELEM_SIZE(type);
            step[0] = sizes[1] * step[1];
            data = room;
            room = nullptr;
        }
        return standard->allocate(dims, sizes, type, data, step, access, usage);
    }
    bool allocate(cv::UMatData *data, cv::AccessFlag access, cv::UMatUsageFlags usage) const override {
        return standard->allocate(data, access, usage);
    }
    void deallocate(cv::UMatData *data) const override { standard->deallocate(data); }

  private:
    cv::MatAllocator *const standard = cv::Mat::getStdAllocator();
    mutable void *room;
    const size_t size;
};

} // namespace

char *setcv_decode(void *data, int size, int flags, void *room, size_t room_size, void *mat) {
    return guard([&] {
        Lender lender(room, room_size);
        cv::Mat target;
        target.allocator = &lender;
        as_mat(mat) = cv::imdecode(cv::Mat(1, size, CV_8U, data), flags, &target);
        as_mat(mat).allocator = nullptr;
    });
}

char *setcv_encode(void *mat, const char *extension, int quality, void **data, int *size) {
    return guard([&] {
        std::vector<uchar> encoded;
        if (!cv::imencode(extension, as_mat(mat), encoded, {cv::IMWRITE_JPEG_QUALITY, quality})) {
            throw std::runtime_error("the encoder refused the picture");
        }
        if (!(*data = malloc(encoded.size()))) {
            throw std::bad_alloc();
        }
        memcpy(*data, encoded.data(), encoded.size());
        *size = static_cast<int>(encoded.size());
    });
}

//go:build cgo

#include "shim.h"

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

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

char *setcv_decode(void *data, int size, int flags, void *mat) {
    return guard([&] { as_mat(mat) = cv::imdecode(cv::Mat(1, size, CV_8U, data), flags); });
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

char *setcv_allocate(void *mat, int rows, int cols, int type) {
    return guard([&] { as_mat(mat).create(rows, cols, type); });
}

char *setcv_convert_rows(void *pixels, int channels, int stride, int code, void *mat) {
    cv::Mat &dst = as_mat(mat);
    return guard([&] { cv::cvtColor(cv::Mat(dst.size(), CV_8UC(channels), pixels, stride), dst, code); });
}

//go:build cgo

#include "shim.h"

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <opencv2/core/utils/logger.hpp>
#include <opencv2/core.hpp>

#ifdef __GLIBC__
#include <malloc.h>
#endif

// libtiff and parts of OpenCV print to C's and C++'s error streams,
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

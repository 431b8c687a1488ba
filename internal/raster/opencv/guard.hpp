#ifndef SETCV_GUARD_HPP
#define SETCV_GUARD_HPP

#include <cstring>
#include <new>
#include <opencv2/core.hpp>

// guard runs call, and returns NULL, or what it threw as a message that the caller frees.
template <typename Call> char *guard(Call call) {
    try {
        call();
        return nullptr;
    } catch (const cv::Exception &e) {
        return strdup(e.code == cv::Error::StsNoMem ? "out of memory" : e.err.c_str());
    } catch (const std::bad_alloc &) {
        return strdup("out of memory");
    } catch (const std::exception &e) {
        return strdup(e.what());
    } catch (...) {
        return strdup("unknown C++ exception");
    }
}

#endif

#include "renderer.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>

namespace shading {
namespace {

using yuragi::glsl_version;

EGLDisplay display() {
    static EGLDisplay opened = [] {
        EGLDisplay made = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
        REQUIRE(eglInitialize(made, nullptr, nullptr) == EGL_TRUE);
        return made;
    }();
    return opened;
}

/// The functions used here are the same in both interfaces, and follow the current context.
void use_context(glsl_version version) {
    static EGLContext contexts[2] = {};
    const bool es = version == glsl_version::es_300;
    REQUIRE(eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_TRUE);
    EGLContext& context = contexts[es ? 1 : 0];
    const bool is_new = context == nullptr;
    const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, es ? 0 : 3, EGL_NONE};
    if (is_new) context = eglCreateContext(display(), EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    REQUIRE(context != nullptr);
    REQUIRE(eglMakeCurrent(display(), EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE);
    if (!is_new) return;

    GLuint name = 0;
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
}

void attach(GLuint to, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* const text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    char log[2000] = {};
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    REQUIRE_MESSAGE(log[0] == 0, std::string(log), source);  // warnings too
    glAttachShader(to, shader);
    glDeleteShader(shader);
}

}  // namespace

std::string version_line(glsl_version version) {
    return version == glsl_version::es_300 ? "#version 300 es\n" : "#version 330 core\n";
}

program::program(glsl_version version, const std::string& fragment_source) {
    use_context(version);
    handle = glCreateProgram();
    attach(handle, GL_VERTEX_SHADER, version_line(version) + R"(void main() {
        gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    })");
    attach(handle, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(handle);
    glUseProgram(handle);
    REQUIRE(glGetError() == GL_NO_ERROR);
}

program::~program() { glDeleteProgram(handle); }

void program::set(const std::string& uniform, const std::vector<float>& values) const {
    if (values.empty()) return;
    const GLint where = glGetUniformLocation(handle, uniform.c_str());
    REQUIRE_MESSAGE(where >= 0, uniform);
    if (values.size() == 1) glUniform1fv(where, 1, values.data());
    if (values.size() == 2) glUniform2fv(where, 1, values.data());
    if (values.size() > 2) glUniform4fv(where, static_cast<GLsizei>(values.size() / 4), values.data());
}

std::vector<pixel> program::draw(int width, int height, const std::vector<pixel>& inputs) const {
    glUseProgram(handle);
    if (!inputs.empty())
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, width, height, 0, GL_RGBA, GL_FLOAT, inputs.data());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, width, height);
    glViewport(0, 0, width, height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    std::vector<pixel> pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    glReadPixels(0, 0, width, height, GL_RGBA, GL_FLOAT, pixels.data());
    REQUIRE(glGetError() == GL_NO_ERROR);
    return pixels;
}

bool compiles_as_hlsl(const std::string& source) {
    std::ofstream("generated.hlsl") << source;
    return std::system("\"" YURAGI_GLSLANG
                       "\" --quiet -D -V -Od -S frag -e main -o generated.spv generated.hlsl") == 0;
}

}  // namespace shading

// Runs fragment shaders without a window, and compiles them with glslang.
#pragma once
#include <array>
#include <string>
#include <vector>
#include <yuragi/shader.hpp>

namespace shading {

using pixel = std::array<float, 4>;

inline constexpr yuragi::glsl_version versions[] = {yuragi::glsl_version::core_330,
                                                    yuragi::glsl_version::es_300};

std::string version_line(yuragi::glsl_version version);

/// A linked shader. One at a time is in use, and a shader that does not compile fails the test.
class program {
  public:
    program(yuragi::glsl_version version, const std::string& fragment_source);
    program(const program&) = delete;
    program& operator=(const program&) = delete;
    ~program();

    /// A float, a vec2, or an array of vec4, by the number of values.
    void set(const std::string& uniform, const std::vector<float>& values) const;

    /// The shader's output, bottom row first. `inputs`, if there are any, are the texels of its one sampler.
    std::vector<pixel> draw(int width, int height, const std::vector<pixel>& inputs = {}) const;

  private:
    unsigned handle;
};

/// Whether glslang takes a pixel shader in HLSL, whose entry is `main`. It prints its complaints.
bool compiles_as_hlsl(const std::string& source);

}  // namespace shading

// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/translation.h"

#include <gmock/gmock.h>

namespace cambium {
namespace {

TEST(Translation, GrantsTheFirstWishThatItCan)
{
    EXPECT_THAT(spokenLanguages(), testing::ElementsAre("en", "de", "es"));
    EXPECT_EQ(preferredLanguage({"de-AT", "en"}), "de");
    EXPECT_EQ(preferredLanguage({"en-US", "de"}), "en");
    EXPECT_EQ(preferredLanguage({"", "ca-ES", "es-ES"}), "es");
    EXPECT_EQ(preferredLanguage({"ja"}), "en");
}

} // namespace
} // namespace cambium

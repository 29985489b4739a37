#include "app/online/hosting.hpp"

#include <utility>

#include "sdl/user_folder.hpp"
#include "storage/output.hpp"

namespace pong {

std::shared_ptr<Socket> open_with_page(const std::string& local_address, std::uint16_t port, ServerRole role,
                                       const FilePath& page_folder) {
    Service service{role, port};
    std::string trouble;
    if (!page_folder.empty()) {
        service.page = read_page(page_folder, role);
    } else if (const FilePath found = find_page_folder(program_folder()); !found.empty()) {
        try {
            service.page = read_page(found, role);
        } catch (const BadInput& error) {
            trouble = std::string("Browsers cannot join: ") + error.what();
        }
    } else {
        trouble =
            "Browsers cannot join: there is no page to serve. In the source, scripts/package web makes one.";
    }
    std::shared_ptr<Socket> socket = open_service(local_address, std::move(service));
    if (trouble.empty()) trouble = socket->page_trouble();
    if (!trouble.empty()) print_note(trouble);
    return socket;
}

}  // namespace pong

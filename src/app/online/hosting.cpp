#include "app/online/hosting.hpp"

#include "sdl/user_folder.hpp"
#include "storage/output.hpp"

namespace pong {

std::shared_ptr<Socket> open_with_page(const std::string& local_address, std::uint16_t port, ServerRole role,
                                       const FilePath& page_folder) {
    const FilePath folder = page_folder.empty() ? find_page_folder(program_folder()) : page_folder;
    return open_service(local_address, {role, port, folder.empty() ? PageFiles{} : read_page(folder, role)});
}

void print_page_trouble(const Socket& socket) {
    if (!socket.page_address().empty()) return;
    const std::string trouble = socket.page_trouble().english;
    print_note(trouble.empty() ? "Browsers cannot join: there is no page to serve. In the source, "
                                 "scripts/package web makes one."
                               : trouble);
}

}  // namespace pong
